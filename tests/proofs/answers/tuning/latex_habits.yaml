- part: hw5 1a
  style: meticulous, a page, matrices, numbered equations, completes the square
  answer: |
    **Joint distribution.** By the definition of correlation,
    $\operatorname{Cov}(Y_x, Y_z) = \rho \sqrt{s} \sqrt{s} = \rho s$. Hence

    $$
    \begin{pmatrix} Y_x \\ Y_z \end{pmatrix} \sim \mathcal{N}(\mathbf{0}, \Sigma),
    \qquad
    \Sigma = \begin{pmatrix} s & \rho s \\ \rho s & s \end{pmatrix}.
    \tag{1}
    $$

    Suppose for now that $\lvert \rho \rvert < 1$. Then $\det \Sigma = s^{2} \left( 1 - \rho^{2} \right)$ is positive, and

    $$
    \Sigma^{-1} = \frac{1}{s \left( 1 - \rho^{2} \right)} \begin{pmatrix} 1 & -\rho \\ -\rho & 1 \end{pmatrix}.
    \tag{2}
    $$

    **Conditioning.** Let $u$ denote a value of $Y_x$. The conditional density is the joint density divided by the marginal:

    $$
    \begin{aligned}
    f(u \mid y)
      &= \frac{f(u, y)}{f(y)} \\[4pt]
      &= \frac{\sqrt{2 \pi s}}{2 \pi s \sqrt{1 - \rho^{2}}} \exp\!\left( -\frac{u^{2} - 2 \rho u y + y^{2}}{2 s \left( 1 - \rho^{2} \right)} + \frac{y^{2}}{2 s} \right) \\[4pt]
      &= \frac{1}{\sqrt{2 \pi s \left( 1 - \rho^{2} \right)}} \exp\!\left( -\frac{u^{2} - 2 \rho u y + \rho^{2} y^{2}}{2 s \left( 1 - \rho^{2} \right)} \right) \\[4pt]
      &= \frac{1}{\sqrt{2 \pi s \left( 1 - \rho^{2} \right)}} \exp\!\left( -\frac{(u - \rho y)^{2}}{2 s \left( 1 - \rho^{2} \right)} \right).
    \end{aligned}
    \tag{3}
    $$

    We recognise (3) as a Gaussian density in $u$, so

    $$
    \boxed{\, Y_x \mid Y_z = y \;\sim\; \mathcal{N}\bigl( \rho y,\; s (1 - \rho^{2}) \bigr) \,}
    $$

    **Interpretation.**

    1. If $\rho = 1$ there is no joint density, but $\operatorname{Var}(Y_x - Y_z) = 2s - 2 \rho s = 0$ and both means are zero, so the labels agree almost surely. We predict $y$ with no uncertainty, as the boxed formula also says.
    2. As $\rho \to 0$, the conditional tends to the prior $\mathcal{N}(0, s)$. The observation carries no information about $Y_x$.
  right: |-
    u^{2} - 2 \rho u y + \rho^{2} y^{2}
  wrong: |-
    u^{2} - 2 \rho u y - \rho^{2} y^{2}

- part: hw5 1a
  style: one hurried line, bare letters
  answer: |
    cov is $\rho s$ so by the conditioning formula its gaussian w/ $E[Y_x|Y_z=y]=\rho s/s*y=\rho y$, $Var[Y_x|Y_z=y]=s-(\rho s)^2/s=s(1-\rho^2)$, so rho=1 means we predict y exactly (no variance) and rho->0 gives back the prior N(0,s), y is useless
  right: |-
    s-(\rho s)^2/s
  wrong: |-
    s-(\rho s)/s

- part: hw5 1a
  style: independent residual, backslash brackets, text operators, prose
  answer: |
    I can never remember the block formula, so I split off the part of \(Y_x\) that \(Y_z\) does not explain. Put \(\varepsilon := Y_x - \rho Y_z\). It has mean zero and is jointly Gaussian with \(Y_z\), and
    \[ \text{Cov}(\varepsilon, Y_z) = \text{Cov}(Y_x, Y_z) - \rho\,\text{Var}(Y_z) = \rho s - \rho s = 0, \]
    so it is independent of \(Y_z\). Its variance is
    \[ \text{Var}(\varepsilon) = \text{Var}(Y_x) - 2\rho\,\text{Cov}(Y_x, Y_z) + \rho^2\,\text{Var}(Y_z)
       = s - 2\rho^2 s + \rho^2 s
       = (1-\rho^2)s. \]
    Observing \(Y_z = y\) leaves the distribution of \(\varepsilon\) alone, so \(Y_x\) is then \(\rho y + \varepsilon\), which is \(N(\rho y, (1-\rho^2)s)\).

    With \(\rho = 1\) the residual vanishes and we know that \(Y_x\) is \(y\). With \(\rho \to 0\) the residual is all there is: we predict 0 with the full variance \(s\), as if we had seen nothing.
  right: |-
    s - 2\rho^2 s + \rho^2 s
  wrong: |-
    s - 2\rho s + \rho^2 s

- part: hw5 1a
  style: no LaTeX at all, unicode, indented scratch work
  answer: |
    Corr = Cov/(√s·√s), so Cov(Yx,Yz) = ρs

    conditional of a joint gaussian is gaussian (lecture notes), with

        mean = Cov(Yx,Yz)/Var(Yz) · y
             = (ρs/s)·y
             = ρy
        var  = Var(Yx) − Cov(Yx,Yz)²/Var(Yz)
             = s − ρ²s²/s
             = s(1 − ρ²)

    ⇒ Yx | Yz=y ~ N(ρy, s(1 − ρ²))

    ρ=1: N(y,0), just copy the label you saw, totally sure
    ρ→0: N(0,s), same as before seeing anything
  right: |-
    = s − ρ²s²/s
  wrong: |-
    = s + ρ²s²/s

- part: hw5 1a
  style: GP regression notation, bullets and a Markdown table, dfrac and mathrm
  answer: |
    This is GP regression with one noiseless training point, so the posterior is Gaussian. The ingredients are

    - $K = k(z,z) = s$
    - $k_{**} = k(x,x) = s$
    - $k_* = k(x,z) = \mathrm{Corr}(Y_x,Y_z) \cdot \sqrt{s \cdot s} = \rho s$

    Plugging in:

    - **mean:** $\mathrm{E}[Y_x \mid Y_z = y] = k_*^\top K^{-1} y = \rho s \cdot \dfrac{1}{s} \cdot y = \rho y$
    - **variance:** $\mathrm{Var}(Y_x \mid Y_z = y) = k_{**} - k_*^\top K^{-1} k_* = s - \dfrac{\rho^2 s^2}{s} = s\,(1 - \rho^2)$

    So the distribution is $N\big(\rho y,\ s(1-\rho^2)\big)$.

    | case | mean | variance | what it means |
    |---|---|---|---|
    | $\rho = 1$ | $y$ | $0$ | one label determines the other |
    | $\rho \to 0$ | $\to 0$ | $\to s$ | we fall back on the prior |
  right: |-
    \rho s \cdot \dfrac{1}{s} \cdot y
  wrong: |-
    \rho s \cdot \dfrac{1}{\sqrt{s}} \cdot y

- part: hw5 1a
  style: sloppy plain TeX, over and rm, precision matrix, run-on displays
  answer: |
    covariance matrix has $s$ on the diagonal and $\rho s$ off it. invert (for $|\rho|<1$) to get the precision
    $$\Lambda_{11}={s\over s^2-\rho^2s^2}={1\over s(1-\rho^2)},~~~~\Lambda_{12}={-\rho s\over s^2-\rho^2s^2}$$ conditional is gaussian, and in precision form
    $${\rm Var}(Y_x|y)=1/\Lambda_{11}=s(1-\rho^2)$$$${\rm E}(Y_x|y)=-{\Lambda_{12}\over\Lambda_{11}}y={\rho s\over s}y=\rho y$$
    ie $Y_x|y$ ~ $N(\rho y,s(1-\rho^2))$. Taking $\rho$ up to 1 the varience goes to 0 and the prediction is just y, for sure. $\rho\rightarrow0$ independent so predict 0 with var s (prior)
  right: |-
    =-{\Lambda_{12}\over\Lambda_{11}}y
  wrong: |-
    =-{\Lambda_{11}\over\Lambda_{12}}y

- part: hw5 1c
  style: meticulous, lemma and proof, align* with reasons
  answer: |
    We use two properties of the base kernel, valid for all $a$ and $b$:

    - **(S)** $k(a, b) = k(b, a)$, since kernels are symmetric;
    - **(A)** $k(-a, b) = k(a, -b)$, by assumption.

    **Lemma.** $k(-x, -x) = k(x, x)$.

    *Proof.* Apply (A) with $a = x$ and $b = -x$. $\square$

    **Claim.** $\mathrm{Corr}(Y_x, Y_{-x}) = 1$, wherever the correlation is defined.

    *Proof.* Write $v = \mathrm{Var}(Y_x) = k_s(x, x) = k(x, x) + k(-x, x)$, and suppose that $v > 0$. Then

    \begin{align*}
    \mathrm{Var}(Y_{-x}) &= k_s(-x, -x) \\
      &= k(-x, -x) + k(x, -x) && \text{definition of } k_s \\
      &= k(x, x) + k(-x, x) && \text{Lemma and (S)} \\
      &= v, \\[6pt]
    \mathrm{Cov}(Y_x, Y_{-x}) &= k_s(x, -x) \\
      &= k(x, -x) + k(-x, -x) && \text{definition of } k_s \\
      &= k(-x, x) + k(x, x) && \text{(S) and Lemma} \\
      &= v.
    \end{align*}

    Therefore

    \begin{equation*}
    \mathrm{Corr}(Y_x, Y_{-x})
      = \frac{\mathrm{Cov}(Y_x, Y_{-x})}{\sqrt{\mathrm{Var}(Y_x)} \, \sqrt{\mathrm{Var}(Y_{-x})}}
      = \frac{v}{\sqrt{v} \, \sqrt{v}}
      = 1. \qquad \blacksquare
    \end{equation*}

    **The predictive mean.** The two labels have mean zero, equal variances and correlation one, so by 1a they are equal almost surely. Conditioning on the training data $\mathcal{D}$ preserves this, so

    \begin{equation*}
    m(-x) = \mathrm{E}\left[ Y_{-x} \mid \mathcal{D} \right] = \mathrm{E}\left[ Y_x \mid \mathcal{D} \right] = m(x).
    \end{equation*}

    That is, $m$ is an *even* function, whatever the data are.
  right: |-
    &= k(x, -x) + k(-x, -x) &&
  wrong: |-
    &= k(x, -x) + k(-x, x) &&

- part: hw5 1c
  style: one line, no spaces
  answer: |
    $k_s(-x,z)=k(-x,z)+k(x,z)=k_s(x,z)$ and $k_s$ is symmetric, so $Corr=k_s(x,-x)/\sqrt{k_s(x,x)k_s(-x,-x)}=k_s(x,x)/\sqrt{k_s(x,x)^2}=1$; the mean is a linear combo of the $k_s(x,x_i)$ so its even, $m(-x)=m(x)$.
  right: |-
    \sqrt{k_s(x,x)^2}
  wrong: |-
    \sqrt{k_s(x,x)}

- part: hw5 1c
  style: own abbreviations, a display for each line, mathbb and bold
  answer: |
    Let $a = k(x,x)$ and $b = k(x,-x)$. Symmetry gives $k(-x,x) = b$, and the assumption with $z=-x$ gives $k(-x,-x) = a$.

    $$Var(Y_{x}) = k(x,x) + k(-x,x) = a + b$$

    $$Var(Y_{-x}) = k(-x,-x) + k(x,-x) = a + b$$

    $$Cov(Y_{x},Y_{-x}) = k(x,-x) + k(-x,-x)$$

    $$= b + a$$

    $$\therefore Corr(Y_{x},Y_{-x}) = \frac{b+a}{\sqrt{(a+b)(a+b)}}$$

    $$= 1$$

    (a+b is a variance so the root really is a+b.)

    Seeing a label at $x$ is then the same as seeing it at $-x$, since $Y_x = Y_{-x}$ with probability 1. So $\mathbb{E}[Y_x|\textbf{data}] = \mathbb{E}[Y_{-x}|\textbf{data}]$ and the predictive mean is mirror symmetric about the y axis.
  right: |-
    \sqrt{(a+b)(a+b)}
  wrong: |-
    \sqrt{(a+b)+(a+b)}

- part: hw5 1c
  style: variance of the difference, own macros, split environment
  answer: |
    $\newcommand{\Var}{\operatorname{Var}} \newcommand{\Cov}{\operatorname{Cov}} \newcommand{\ks}{k_{s}}$
    The idea is to show that the two labels are the same random variable. Consider their difference:

    $$\begin{split}
    \Var(Y_x - Y_{-x}) & = \Var(Y_x) + \Var(Y_{-x}) - 2\Cov(Y_x, Y_{-x}) \\
    & = \ks(x,x) + \ks(-x,-x) - 2\ks(x,-x) \\
    & = \big[k(x,x) + k(-x,x)\big] + \big[k(-x,-x) + k(x,-x)\big] \\
    & \qquad - 2\big[k(x,-x) + k(-x,-x)\big] \\
    & = \underbrace{k(x,x) - k(-x,-x)}_{0 \text{ by the assumption}} + \underbrace{k(-x,x) - k(x,-x)}_{0 \text{ by symmetry}} \\
    & = 0 .
    \end{split}$$

    The difference also has mean $0$, so $Y_{-x} = Y_x$ a.s., and (for nonzero variance)
    $\operatorname{Corr}(Y_x, Y_{-x}) = \Cov(Y_x, Y_x) \big/ \Var(Y_x) = 1$.

    Every function drawn from this GP is thus even. The predictive mean is an average of such functions, so it is even too: $m(x) = m(-x)$.
  right: |-
    - 2\ks(x,-x)
  wrong: |-
    - \ks(x,-x)

- part: hw5 1c
  style: sloppy ASCII, lower case, a few backticks
  answer: |
    cov(Y_x,Y_-x) = ks(x,-x) = k(x,-x)+k(-x,-x)
    var(Y_-x) = ks(-x,-x) = k(-x,-x)+k(x,-x)   same thing!
    var(Y_x) = ks(x,x) = k(x,x)+k(-x,x) = k(-x,-x)+k(x,-x)   also same (1st term: assumption w z=-x, 2nd: k symmetric)

    call it c, then `corr = c/sqrt(c*c) = 1`

    same variance + corr 1 => by 1a the labels at x and -x are always equal => m(x)=m(-x), mean is symmetric around 0
  right: |-
    ks(x,x) = k(x,x)+k(-x,x)
  wrong: |-
    ks(x,x) = k(x,x)+k(-x,-x)

- part: hw5 1c
  style: numbered steps, overset reasons, left-right everywhere as from an equation editor
  answer: |
    1) $k_{s}$ ignores the sign of its second argument:
    $k_{s}\left(x,-z\right)=k\left(x,-z\right)+k\left(-x,-z\right)\overset{\text{assump.}}{=}k\left(-x,z\right)+k\left(x,z\right)=k_{s}\left(x,z\right)$

    2) It ignores the sign of the first as well, since flipping it only swaps the two terms.

    3) So $\mathrm{Cov}\left(Y_{x},Y_{-x}\right)$, $\mathrm{Var}\left(Y_{x}\right)$ and $\mathrm{Var}\left(Y_{-x}\right)$ all equal $k_{s}\left(x,x\right)$, and
    $\mathrm{Corr}\left(Y_{x},Y_{-x}\right)=\frac{k_{s}\left(x,x\right)}{\sqrt{k_{s}\left(x,x\right)}\sqrt{k_{s}\left(x,x\right)}}=1$ ✓

    4) With $\boldsymbol{\alpha}=K^{-1}\mathbf{y}$, which doesn't depend on the test point,
    $m\left(-x\right)=\sum\limits_{i=1}^{n}\alpha_{i}k_{s}\left(-x,x_{i}\right)\stackrel{(2)}{=}\sum\limits_{i=1}^{n}\alpha_{i}k_{s}\left(x,x_{i}\right)=m\left(x\right)$

    $\Longrightarrow$ the predictive mean is an even function.
  right: |-
    \stackrel{(2)}{=}\sum
  wrong: |-
    \stackrel{(2)}{=}-\sum

- part: hw5 2a
  style: meticulous, a page, add and subtract the mean, alignat-like reasons
  answer: |
    **Claim.** The loss is minimised, uniquely, by the weighted means
    $$
    T_L^{\star} = \frac{\sum_{i \in L} w_i \, y_i}{\sum_{i \in L} w_i}
    \qquad \text{and} \qquad
    T_R^{\star} = \frac{\sum_{i \in R} w_i \, y_i}{\sum_{i \in R} w_i}.
    $$

    **Step 1: the sides separate.** The first sum involves only $T_L$, and the second only $T_R$, so we may minimise each by itself. Fix a (nonempty) side $S \in \{L, R\}$, and define
    $$
    \ell(T) \coloneqq \sum_{i \in S} w_i \, (y_i - T)^2,
    \qquad
    \bar{y} \coloneqq \frac{\sum_{i \in S} w_i \, y_i}{\sum_{i \in S} w_i}.
    $$
    The denominator is positive because every weight is.

    **Step 2: the weighted residuals sum to zero.**
    $$
    \sum_{i \in S} w_i \, (y_i - \bar{y}) = \sum_{i \in S} w_i \, y_i - \bar{y} \sum_{i \in S} w_i = 0. \tag{$\ast$}
    $$

    **Step 3: decomposition.** For any $T \in \mathbb{R}$,
    $$
    \begin{aligned}
    \ell(T)
      &= \sum_{i \in S} w_i \, \bigl( (y_i - \bar{y}) + (\bar{y} - T) \bigr)^2 \\
      &= \sum_{i \in S} w_i \, (y_i - \bar{y})^2
         + 2 \, (\bar{y} - T) \sum_{i \in S} w_i \, (y_i - \bar{y})
         + (\bar{y} - T)^2 \sum_{i \in S} w_i
         && \text{(expanding)} \\
      &= \ell(\bar{y}) + (\bar{y} - T)^2 \sum_{i \in S} w_i
         && \text{(by } \ast \text{)} \\
      &\geq \ell(\bar{y}).
    \end{aligned}
    $$

    **Step 4: conclusion.** Since $\sum_{i \in S} w_i > 0$, the last line is an equality if and only if $T = \bar{y}$. Taking $S = L$ and then $S = R$ proves the claim. $\blacksquare$
  right: |-
    \bigl( (y_i - \bar{y}) + (\bar{y} - T) \bigr)^2
  wrong: |-
    \bigl( (y_i - \bar{y}) + (T - \bar{y}) \bigr)^2

- part: hw5 2a
  style: one line, calculus, implication arrows
  answer: |
    Sides are independent, and on each $\frac d{dT}\sum w_i(y_i-T)^2=-2\sum w_i(y_i-T)=0\Rightarrow T=\frac{\sum w_iy_i}{\sum w_i}$ (sum over L for $T_L$, R for $T_R$), global min since 2nd deriv $=2\sum w_i>0$ everywhere.
  right: |-
    =-2\sum w_i(y_i-T)
  wrong: |-
    =-2\sum w_i(y_i+T)

- part: hw5 2a
  style: gradient and Hessian, eqnarray, both sides written out
  answer: |
    Call the loss $\mathcal L(T_L,T_R)$. Its partial derivatives are
    \begin{eqnarray}
    \frac{\partial \mathcal L}{\partial T_L} & = & \sum_{i\in L} 2 w_i (T_L - y_i) \nonumber \\
     & = & 2 T_L \sum_{i\in L} w_i - 2 \sum_{i\in L} w_i y_i \\
    \frac{\partial \mathcal L}{\partial T_R} & = & \sum_{i\in R} 2 w_i (T_R - y_i) \nonumber \\
     & = & 2 T_R \sum_{i\in R} w_i - 2 \sum_{i\in R} w_i y_i
    \end{eqnarray}
    and both vanish only at
    $$ \hat T_L = \frac{\sum_{i\in L} w_i y_i}{\sum_{i\in L} w_i} \ , \quad \hat T_R = \frac{\sum_{i\in R} w_i y_i}{\sum_{i\in R} w_i} \ . $$
    The Hessian
    $$ \nabla^2 \mathcal L = \left[ \begin{array}{cc} 2\sum_{i\in L} w_i & 0 \\ 0 & 2\sum_{i\in R} w_i \end{array} \right] $$
    is positive definite everywhere, as the weights are positive. So $\mathcal L$ is strictly convex, and its one stationary point is the global minimum.
  right: |-
    2 T_R \sum_{i\in R} w_i - 2
  wrong: |-
    2 T_R \sum_{i\in L} w_i - 2

- part: hw5 2a
  style: sloppy, capital Sigma for sums, dollars around fragments, parabola
  answer: |
    just do one side, other is the same (they dont share a variable)

    loss = $\Sigma w_i(y_i-T)^2$ = $\Sigma (w_iy_i^2 - 2w_iy_iT + w_iT^2)$ 
    = $(\Sigma w_i)T^2$ - $2(\Sigma w_iy_i)T$ + $\Sigma w_iy_i^2$

    thats a parabola in T, opens upward bc $w_i$>0 so the lowest point is the vertex -b/2a

    T = $2\Sigma w_iy_i / (2\Sigma w_i)$ = $\Sigma w_iy_i / \Sigma w_i$

    so TL = weighted avg of the y's on the left, TR = weighted avg on the right
  right: |-
    - 2w_iy_iT + w_iT^2)
  wrong: |-
    - 2w_iy_iT + T^2)

- part: hw5 2a
  style: perturbation, plain text in a code fence
  answer: |
    Answer: on each side use the weighted mean, `m = sum(w_i*y_i) / sum(w_i)`, with the sums over that side. The total is left loss + right loss, so it's enough to check one side. Any other value is m+d for some nonzero d:

    ```
    f(T) = sum( w_i*(y_i - T)^2 )

    f(m+d) - f(m) = sum( w_i*((y_i - m - d)^2 - (y_i - m)^2) )
                  = sum( w_i*(d^2 - 2*d*(y_i - m)) )
                  = d^2*sum(w_i) - 2*d*(sum(w_i*y_i) - m*sum(w_i))
                  = d^2*sum(w_i)          # bracket is 0 by def of m
                  > 0
    ```

    So moving away from m in either direction makes the loss strictly worse. QED
  right: |-
    (d^2 - 2*d*(y_i - m))
  wrong: |-
    (d^2 - d*(y_i - m))

- part: hw5 2a
  style: weighted inner product, displaystyle inline, wordy, blockquote
  answer: |
    This is a projection. On one side, give vectors the inner product $\displaystyle \langle \vec u, \vec v\rangle_w \equiv \sum_j w_j u_j v_j$, which is a genuine inner product because the weights are positive. That side's loss is $\|\vec y - T\vec 1\|_w^2$, so we want the multiple of $\vec 1$ that is closest to $\vec y$. Take $\displaystyle t = \frac{\langle \vec y, \vec 1\rangle_w}{\langle \vec 1, \vec 1\rangle_w} = \frac{\sum_j w_j y_j}{\sum_j w_j}$. The residual is orthogonal to $\vec 1$, as $\langle \vec y - t\vec 1, \vec 1\rangle_w = \langle \vec y, \vec 1\rangle_w - t\langle \vec 1, \vec 1\rangle_w = 0$, so Pythagoras gives $\|\vec y - T\vec 1\|_w^2 = \|\vec y - t\vec 1\|_w^2 + (t - T)^2 \|\vec 1\|_w^2$ for every $T$. The first term has no $T$ in it, and the second is positive unless $T$ is $t$. The two sides can be chosen independently, hence:

    > $T_L = \left. \sum_{j \in L} w_j y_j \middle/ \sum_{j \in L} w_j \right.$ and
    > $T_R = \left. \sum_{j \in R} w_j y_j \middle/ \sum_{j \in R} w_j \right.$
  right: |-
    + (t - T)^2 \|\vec 1\|_w^2
  wrong: |-
    + (t - T) \|\vec 1\|_w^2

- part: hw5 2c
  style: meticulous, underbraces, labelled align, a sanity check
  answer: |
    **Setup.** Consider one side; all sums run over its points. The side is not empty and each $w_i > 0$, so $W > 0$ and we may divide by it. By 2a, the side predicts
    $$
    T^{*} = \frac{\sum_{i} w_{i} y_{i}}{\sum_{i} w_{i}} = \frac{P}{W}.
    $$

    **The loss of an arbitrary prediction.**

    \begin{align}
      \operatorname{loss}(T)
        &= \sum_{i} w_{i} \left( y_{i} - T \right)^{2} \notag \\
        &= \sum_{i} w_{i} \left( y_{i}^{2} - 2 T y_{i} + T^{2} \right) \notag \\
        &= \underbrace{\sum_{i} w_{i} y_{i}^{2}}_{Q}
           \; - \; 2 T \underbrace{\sum_{i} w_{i} y_{i}}_{P}
           \; + \; T^{2} \underbrace{\sum_{i} w_{i}}_{W} \notag \\
        &= Q - 2 T P + T^{2} W. \label{eq:general}
    \end{align}

    **The loss of the best prediction.** Substituting $T^{*}$,

    \begin{align}
      \operatorname{loss}(T^{*})
        &= Q - 2 \, \frac{P}{W} \, P + \left( \frac{P}{W} \right)^{\!2} W \notag \\
        &= Q - \frac{2 P^{2}}{W} + \frac{P^{2}}{W} \notag \\
        &= \boxed{Q - \frac{P^{2}}{W}}.
    \end{align}

    The loss of the whole cut is therefore
    $$
    \left( Q_{L} - \frac{P_{L}^{2}}{W_{L}} \right) + \left( Q_{R} - \frac{P_{R}^{2}}{W_{R}} \right).
    $$

    *Sanity check.* A side with a single point, of weight $w$ and label $y$, has loss $w y^{2} - (w y)^{2} / w = 0$, as it should.
  right: |-
    \left( \frac{P}{W} \right)^{\!2} W
  wrong: |-
    \frac{P^{2}}{W} \, W

- part: hw5 2c
  style: a single formula, no words, braces left out
  answer: |
    $T=\frac PW\implies\sum w_i(y_i-T)^2=Q-2TP+T^2W=Q-2\frac{P^2}W+\frac{P^2}W=Q-\frac{P^2}W$
  right: |-
    Q-2TP+T^2W
  wrong: |-
    Q-TP+T^2W

- part: hw5 2c
  style: weighted variance, mathbb, chatty, tfrac
  answer: |
    Neat trick: the numbers $q_i = \tfrac{w_i}{W}$ are positive and sum to 1, so think of them as a distribution over the side's points. Then $\mathbb E_q[y] = \tfrac{P}{W}$ and $\mathbb E_q[y^2] = \tfrac{Q}{W}$.

    From 2a the best $T$ is exactly $\mathbb E_q[y]$, so the loss is just a scaled variance!

    $$\text{Loss} \;=\; W \sum_i q_i \big(y_i - \mathbb E_q[y]\big)^2 \;=\; W \cdot \Big( \mathbb E_q[y^2] - \mathbb E_q[y]^2 \Big) \;=\; W \cdot \Big( \tfrac{Q}{W} - \tfrac{P^2}{W^2} \Big) \;=\; \color{blue}{Q - \tfrac{P^2}{W}}$$

    Same formula on the left and on the right, with that side's sums.
  right: |-
    \tfrac{P^2}{W^2}
  wrong: |-
    \tfrac{P^2}{W}

- part: hw5 2c
  style: phone typing, unicode, no subscripts
  answer: |
    best T is P/W (2a) so Σw(y−T) = P − TW = 0
    loss = Σw(y−T)² = Σwy(y−T) − TΣw(y−T)
    2nd sum is 0 so
    loss = Σwy² − TΣwy = Q − TP = Q − P²/W
  right: |-
    Σwy² − TΣwy
  wrong: |-
    Σwy² − TΣw

- part: hw5 2c
  style: left side with subscripts, line breaks in one display with no alignment, asterisks
  answer: |
    For the left side, plug in $T_L=P_L/W_L$
    $$Loss_L = \sum_{i \in L} w_i*(y_i - \frac{P_L}{W_L})^2 \\
    = \sum_{i \in L} w_i*\frac{(W_L*y_i - P_L)^2}{W_L^2} \\
    = \frac{1}{W_L^2} * \sum_{i \in L} (W_L^2*w_i*y_i^2 - 2*W_L*P_L*w_i*y_i + P_L^2*w_i) \\
    = \frac{W_L^2*Q_L - 2*W_L*P_L^2 + P_L^2*W_L}{W_L^2} \\ = \frac{W_L*Q_L - P_L^2}{W_L} \\
    = Q_L - P_L^2/W_L$$
    right side is the exact same, $Loss_R = Q_R - P_R^2/W_R$
  right: |-
    \frac{W_L*Q_L - P_L^2}{W_L}
  wrong: |-
    \frac{Q_L - P_L^2}{W_L}

- part: hw5 2c
  style: completes the square, GitHub math fences, nolimits
  answer: |
    Multiply out, and collect the powers of $`T`$:

    ```math
    J(T) = \sum\nolimits_k w_k (y_k - T)^2 = W T^2 - 2 P T + Q
    ```

    Since $`W > 0`$, we can complete the square.

    ```math
    J(T) = W \Bigl( T^2 - \frac{2P}{W} T \Bigr) + Q = W \Bigl( T - \frac{P}{W} \Bigr)^2 + Q - \frac{P^2}{W}
    ```

    The square is never negative, and it is zero at $`T = P/W`$ (which agrees with 2a). What is left over is the side's loss:

    ```math
    \min_T J(T) = Q - P^2 W^{-1}
    ```
  right: |-
    \Bigr)^2 + Q - \frac{P^2}{W}
  wrong: |-
    \Bigr)^2 + Q + \frac{P^2}{W}

- part: hw1 1d
  style: meticulous, a page, cases, algorithm then theorem
  answer: |
    **Definitions.** The cost of a mistake is
    $$
    c(y) = \begin{cases} 1 & \text{if } y = 1, \\ 0.1 & \text{if } y = 0. \end{cases}
    $$
    Let
    $$
    W = \sum_{(x, y)} c(y) \, D(x, y), \qquad D'(x, y) = \frac{c(y) \, D(x, y)}{W}.
    $$
    Costs are positive, so $W > 0$; and $D'$ is nonnegative and sums to one, so it is a distribution.

    **Scheme.**

    1. Compute $W$ and $D'$ from the table.
    2. Draw a large i.i.d. sample from $D'$, as in 1c.
    3. Call `learn(X, y)` on that sample, and return its output $h^{\ast}$.

    **Lemma.** For every classifier $h$, we have $\rho(h) = W \, \mathrm{err}_{D'}(h)$.

    *Proof.*
    $$
    \begin{aligned}
    \rho(h)
      &= \mathrm{E}_{(x, y) \sim D}\bigl[ c(y) \, \mathbf{1}(h(x) \neq y) \bigr] \\
      &= \sum_{(x, y)} D(x, y) \, c(y) \, \mathbf{1}(h(x) \neq y) && \text{(definition of expectation)} \\
      &= \sum_{(x, y)} W \, D'(x, y) \, \mathbf{1}(h(x) \neq y) && \text{(definition of $D'$)} \\
      &= W \, \Pr_{(x, y) \sim D'}\bigl[ h(x) \neq y \bigr] \\
      &= W \, \mathrm{err}_{D'}(h). && \square
    \end{aligned}
    $$

    **Theorem.** If $h^{\ast}$ has the least plain error under $D'$, then it has the least $\rho$.

    *Proof.* Let $h$ be any classifier. As $W$ is positive and does not depend on the classifier,
    $$
    \rho(h^{\ast}) = W \, \mathrm{err}_{D'}(h^{\ast}) \leq W \, \mathrm{err}_{D'}(h) = \rho(h). \qquad \square
    $$

    **Remark.** The black box minimises the error on the sample, and not on $D'$ itself. But the table is finite, so the sample's row frequencies converge to $D'$, and all the sample errors converge uniformly to $\mathrm{err}_{D'}$. With a large enough sample, the theorem's hypothesis holds with probability as near to one as we like.
  right: |-
    \sum_{(x, y)} W \, D'(x, y)
  wrong: |-
    \sum_{(x, y)} W \, D(x, y)

- part: hw1 1d
  style: one run-on line
  answer: |
    Run learn on a big sample drawn with $p'_i=p_ic(y_i)/W$, $W=\sum p_ic(y_i)$; it minimizes $err_{D'}(h)=\sum p'_i1(h(x_i)\ne y_i)=\frac1W\sum p_ic(y_i)1(h(x_i)\ne y_i)=\rho(h)/W$ and W is a positive constant so that h minimizes $\rho$ too.
  right: |-
    \frac1W\sum p_ic(y_i)1(
  wrong: |-
    \frac1W\sum p_i1(

- part: hw1 1d
  style: false positives and negatives, rejection sampling, text-heavy LaTeX
  answer: |
    *Scheme:* draw from $D$, keep every positive, and keep each negative with probability $0.1$. Once there are lots of kept examples, give them to `learn`.

    *Why it works:* a draw is kept with probability $W = P_D(y=1) + 0.1 \times P_D(y=0)$, so the kept examples follow $D'$: positives have probability $D(x,1)/W$ and negatives $0.1 \times D(x,0)/W$.

    Write $\text{FN} = P_D(h(x)=0 \wedge y=1)$ and $\text{FP} = P_D(h(x)=1 \wedge y=0)$, so that $\rho(h) = \text{FN} + 0.1 \times \text{FP}$. Then

    $\text{err}_{D'}(h) = P_{D'}(h(x)=0 \wedge y=1) + P_{D'}(h(x)=1 \wedge y=0)$<br>
    $\phantom{\text{err}_{D'}(h)} = \frac{\text{FN}}{W} + \frac{0.1 \times \text{FP}}{W}$<br>
    $\phantom{\text{err}_{D'}(h)} = \frac{\rho(h)}{W}$

    Dividing by the same positive number doesn't change which classifier comes first. The box finds the least error under $D'$ (up to sampling noise, which goes away with more data), so it finds the least $\rho$.
  right: |-
    \frac{\text{FN}}{W} + \frac{0.1 \times \text{FP}}{W}
  wrong: |-
    \frac{\text{FP}}{W} + \frac{0.1 \times \text{FN}}{W}

- part: hw1 1d
  style: code and ASCII maths, contradiction, hurried
  answer: |
    ```python
    c = np.where(y == 1, 1, 0.1)
    W = (p * c).sum()
    idx = np.random.choice(len(p), size=N, p=p * c / W)   # N huge, so sample ~ D'
    h1 = learn(X[idx], y[idx])
    ```
    proof: p'_i = p_i c(y_i) / W, so for any h

    rho(h) = sum_i p_i c(y_i) 1(h(x_i) != y_i) = W * sum_i p'_i 1(h(x_i) != y_i) = W * err_D'(h)

    say some h2 had rho(h2) < rho(h1). divide by W > 0 --> err_D'(h2) < err_D'(h1). but learn gave us the one with least error, contradiction. so h1 is optimal
  right: |-
    W * sum_i p'_i 1(h(x_i) != y_i)
  wrong: |-
    W * sum_i p'_i 1(h(x_i) == y_i)

- part: hw1 1d
  style: set of mistakes, gather, prime superscripts, argmin
  answer: |
    Reweight the rows by cost, resample (enough that the sample stands for $D^\prime$), and hand the sample to the black box. Let $M_h=\{\, i : h(x_i)\not=y_i \,\}$ be the rows that $h$ gets wrong.

    \begin{gather*}
    W \triangleq \sum_{j=1}^n c(y_j)\,p_j \qquad\qquad p_i^\prime \triangleq W^{-1} c(y_i)\,p_i \\
    \mathop{\rm err}\nolimits_{D^\prime}(h) = \sum_{i\in M_h} p_i^\prime = W^{-1} \sum_{i\in M_h} c(y_i)\,p_i = W^{-1}\rho(h) \\
    \underset{h}{\arg\min}\ \mathop{\rm err}\nolimits_{D^\prime}(h) = \underset{h}{\arg\min}\ W^{-1}\rho(h) = \underset{h}{\arg\min}\ \rho(h)
    \end{gather*}

    The last step holds as $W^{-1}$ is positive and the same $\forall h$. The box returns a member of the set on the left, so it returns a member of the set on the right.
  right: |-
    W^{-1} \sum_{i\in M_h} c(y_i)
  wrong: |-
    W^{-1} \sum_{i\notin M_h} c(y_i)

- part: hw1 1d
  style: importance weights, terse bullets, sloppy brackets, p as in rho spelled out
  answer: |
    * make D' : $D'(x,y)= D(x,y)c(y) / W$ where $W= E_D[c(y)]$
    * sample a lot from it, $\hat{h}$ = learn(sample)
    * change of measure: $\rho (h)= E_{D} [c(y) I\{h(x) \neq y\}]= E_{D'} [ \frac{D(x,y)}{D'(x,y)} c(y) I\{h(x) \neq y\} ]$
      $= E_{D'} [ \frac{W}{c(y)} c(y) I\{h(x) \neq y\} ]= W err_{D'} (h)$
    * so for any h, $\rho (h)- \rho (\hat{h})= W( err_{D'} (h)- err_{D'} (\hat{h}) )$ which is >= 0 becuase W>0 and $\hat{h}$ has the smallest D' error
    * so nothing beats $\hat{h}$ on rho
  right: |-
    \frac{W}{c(y)} c(y)
  wrong: |-
    \frac{c(y)}{W} c(y)

- part: hw1 3
  style: meticulous, a page, add and subtract, tower rule
  answer: |
    **Theorem.** Suppose that $\mathrm{E}[Y^2] < \infty$. The best guess given $X = x$ is the conditional mean,
    $$
    \mu(x) \;:=\; \mathrm{E}[\, Y \mid x \,] \;=\; \sum_{y} y \; p(y \mid x).
    $$

    **Proof.** Fix an $x$ of positive probability, and let $g \in \mathbb{R}$ be any guess. We abbreviate $\mu(x)$ to $\mu$. Given $x$, both $\mu$ and $g$ are constants, and so

    $$
    \begin{alignedat}{2}
    \mathrm{E}\bigl[ (Y - g)^2 \bigm| x \bigr]
      &= \mathrm{E}\bigl[ (Y - \mu + \mu - g)^2 \bigm| x \bigr] \\
      &= \mathrm{E}\bigl[ (Y - \mu)^2 \bigm| x \bigr] + 2 (\mu - g) \, \mathrm{E}[\, Y - \mu \mid x \,] + (\mu - g)^2 &\quad& \text{(linearity)} \\
      &= \mathrm{Var}(Y \mid x) + (\mu - g)^2. && \text{(see below)}
    \end{alignedat}
    $$

    The cross term vanishes because
    $$
    \mathrm{E}[\, Y - \mu \mid x \,] = \sum_{y} y \; p(y \mid x) - \mu \sum_{y} p(y \mid x) = \mu - \mu \cdot 1 = 0.
    $$

    The variance does not depend on $g$, while $(\mu - g)^2 \geq 0$, with equality precisely when $g = \mu$. Hence $\mu$ is the unique best guess at $x$.

    Finally, consider any rule $g(\cdot)$. Averaging over $x$ with the marginal $p(x) = \sum_{y} p(x, y)$ gives
    $$
    \begin{aligned}
    \mathrm{E}\bigl[ (Y - g(X))^2 \bigr]
      &= \sum_{x} p(x) \, \mathrm{Var}(Y \mid x) + \sum_{x} p(x) \, \bigl( \mu(x) - g(x) \bigr)^2 \\
      &\geq \sum_{x} p(x) \, \mathrm{Var}(Y \mid x) \\
      &= \mathrm{E}\bigl[ (Y - \mu(X))^2 \bigr],
    \end{aligned}
    $$
    so no other rule has less loss overall, either. ∎
  right: |-
    &= \mathrm{Var}(Y \mid x) + (\mu - g)^2.
  wrong: |-
    &= \mathrm{Var}(Y \mid x) - (\mu - g)^2.

- part: hw1 3
  style: one line, variance identity
  answer: |
    $E[(Y-g)^2|x]=Var(Y-g|x)+(E[Y-g|x])^2=Var(Y|x)+(E[Y|x]-g)^2$, only the square depends on g and it's 0 iff $g=E[Y|x]$ (else >0) so thats the best guess
  right: |-
    +(E[Y-g|x])^2
  wrong: |-
    +E[Y-g|x]

- part: hw1 3
  style: calculus on sums, words between short displays, upright d
  answer: |
    Given $x$, the loss is $$L(g) = \sum_y p(y \vert x) (y-g)^2$$ Differentiate: $$\frac{\mathrm{d}L}{\mathrm{d}g} = \sum_y -2\, p(y \vert x) (y-g)$$ $$= 2g \sum_y p(y \vert x) - 2 \sum_y y\, p(y \vert x)$$ The probabilities add to 1, so this is $$= 2g - 2\mathrm{E}[Y \vert x]$$ which is zero exactly when $$g = \mathrm{E}[Y \vert x]$$ Also $L''(g) = 2 > 0$ for all $g$, so $L$ is strictly convex and this is the global minimum. No other guess can do as well.
  right: |-
    - 2 \sum_y y\, p(y \vert x)
  wrong: |-
    - 2 \sum_y p(y \vert x)

- part: hw1 3
  style: sloppy plain text, compares two guesses
  answer: |
    guess the mean, m = E[Y|x]. take any other g and subtract the losses

    E[(Y-g)^2|x] - E[(Y-m)^2|x]
    = E[Y^2 - 2gY + g^2 - Y^2 + 2mY - m^2 | x]
    = -2gm + g^2 + 2m^2 - m^2     (since E[Y|x]=m)
    = g^2 - 2gm + m^2 = (g-m)^2 >= 0

    so g is never better. done
  right: |-
    - Y^2 + 2mY - m^2 | x]
  wrong: |-
    - Y^2 + 2mY + m^2 | x]

- part: hw1 3
  style: joint probabilities, array for alignment, own moments, backslash parentheses
  answer: |
    I work with the whole function \( g \) and the joint table. For each \( x \) that can occur, set \( a_x = \sum_y p(x,y) \), \( b_x = \sum_y y\,p(x,y) \), \( c_x = \sum_y y^2 p(x,y) \).

    \[
    \begin{array}{rcl}
    \mathsf{E}\left[(Y-g(X))^2\right] &=& \displaystyle\sum_x \sum_y p(x,y)\,\left(y-g(x)\right)^2 \\
    &=& \displaystyle\sum_x \left\{ c_x - 2 b_x\, g(x) + a_x\, g(x)^2 \right\} \\
    &=& \displaystyle\sum_x \left\{ a_x \left( g(x) - {b_x \over a_x} \right)^2 + c_x - {b_x^2 \over a_x} \right\}
    \end{array}
    \]

    Each \( g(x) \) appears in one summand only, inside a square with coefficient \( a_x > 0 \). So the least possible loss is reached by making every square zero, and any other choice adds something positive:

    \[
    g_{\mathrm{best}}(x) = {b_x \over a_x} = \sum_y y\, {p(x,y) \over p(x)} = \sum_y y\, p(y \mid x) = \mathsf{E}[Y \mid x].
    \]
  right: |-
    c_x - {b_x^2 \over a_x}
  wrong: |-
    c_x - {b_x^2 \over a_x^2}

- part: hw1 3
  style: physicist's angle brackets, unicode mixed into LaTeX, hurried
  answer: |
    (I write $\langle \cdot \rangle$ for $E[\cdot|X=x]$, too much typing otherwise)

    $\langle (Y-g)^2 \rangle = \langle Y^2 \rangle - 2g\langle Y \rangle + g^2$ \
    $\quad\quad = (g - \langle Y \rangle)^2 + \langle Y^2 \rangle - \langle Y \rangle^2$ ← complete the square \
    $\quad\quad ≥ \langle Y^2 \rangle - \langle Y \rangle^2$

    this lower bound has no g in it and we hit it iff $g = \langle Y \rangle$ → best guess is **the conditional mean E[Y|x]**, anything else is strictly worse
  right: |-
    - 2g\langle Y \rangle + g^2
  wrong: |-
    - 2g\langle Y \rangle - g^2
