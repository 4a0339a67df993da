- part: hw5 1a
  style: "standard block formula, display equations"
  answer: |
    Since both labels have variance $s$, $\mathrm{Cov}(Y_x, Y_z) = \rho \sqrt{s}\sqrt{s} = \rho s$. So the joint is

    $$\begin{pmatrix} Y_x \\ Y_z \end{pmatrix} \sim N\left( \begin{pmatrix} 0 \\ 0 \end{pmatrix}, \begin{pmatrix} s & \rho s \\ \rho s & s \end{pmatrix} \right).$$

    Using the conditioning formula from lecture,

    $$\mathrm{E}[Y_x \mid Y_z = y] = 0 + \frac{\rho s}{s}(y - 0) = \rho y$$

    $$\mathrm{Var}(Y_x \mid Y_z = y) = s - \frac{(\rho s)^2}{s} = s(1 - \rho^2)$$

    so $Y_x \mid Y_z = y \sim N(\rho y, s(1-\rho^2))$.

    If $\rho = 1$ the mean is $y$ and the variance is 0, so we know $Y_x$ exactly. As $\rho \to 0$ we get back the prior $N(0, s)$, and the observation is of no use.
  right: |-
    \frac{(\rho s)^2}{s}
  wrong: |-
    \frac{\rho s^2}{s}

- part: hw5 1a
  style: "ratio of densities, completes the square, align*"
  answer: |
    I didn't want to just quote the formula, so I divide the densities. Write $u$ for the value of $Y_x$ and suppose $|\rho|<1$ for now. The covariance matrix has $s$ on the diagonal and $\rho s$ off it, so its determinant is $s^2(1-\rho^2)$ and

    $$p(u,y)=\frac{1}{2\pi s\sqrt{1-\rho^2}}\exp\left(-\frac{u^2-2\rho uy+y^2}{2s(1-\rho^2)}\right),\qquad p(y)=\frac{1}{\sqrt{2\pi s}}\exp\left(-\frac{y^2}{2s}\right).$$

    The exponent of $p(u\mid y)=p(u,y)/p(y)$ is

    \begin{align*}
    -\frac{u^2-2\rho uy+y^2}{2s(1-\rho^2)}+\frac{y^2}{2s}
    &=-\frac{u^2-2\rho uy+y^2-(1-\rho^2)y^2}{2s(1-\rho^2)}\\
    &=-\frac{u^2-2\rho uy+\rho^2y^2}{2s(1-\rho^2)}\\
    &=-\frac{(u-\rho y)^2}{2s(1-\rho^2)}
    \end{align*}

    and the constant in front is $1/\sqrt{2\pi s(1-\rho^2)}$. This is the density of $N(\rho y,\ s(1-\rho^2))$.

    Letting $\rho$ go to 1, it collapses to a spike at $y$: we predict $y$ with certainty. Letting $\rho\to0$, it becomes $N(0,s)$, so we predict 0 with all of the prior uncertainty.
  right: |-
    u^2-2\rho uy+\rho^2y^2
  wrong: |-
    u^2-2\rho uy-\rho^2y^2

- part: hw5 1a
  style: "independent residual, operatorname, prose"
  answer: |
    Define the residual $Z = Y_x - \rho Y_z$. It is a linear combination of jointly Gaussian variables, so $(Z, Y_z)$ is jointly Gaussian too, with mean zero. Now $\operatorname{Cov}(Z, Y_z) = \operatorname{Cov}(Y_x, Y_z) - \rho \operatorname{Var}(Y_z) = \rho s - \rho s = 0$, and for jointly Gaussian variables uncorrelated means independent. Its variance is

    $$
    \operatorname{Var}(Z) = \operatorname{Var}(Y_x) - 2\rho \operatorname{Cov}(Y_x, Y_z) + \rho^2 \operatorname{Var}(Y_z) = s - 2\rho^2 s + \rho^2 s = (1-\rho^2)\,s .
    $$

    Observing $Y_z$ doesn't change the distribution of $Z$, and $Y_x = \rho Y_z + Z$, hence

    $$
    (Y_x \mid Y_z = y) \sim \mathcal{N}\big(\rho y,\; (1-\rho^2)\,s\big).
    $$

    With $\rho = 1$ the residual vanishes and the second label is a copy of the first. With $\rho \to 0$ the label is *all* residual, so the prediction falls back to the prior, mean $0$ and variance $s$.
  right: |-
    s - 2\rho^2 s + \rho^2 s
  wrong: |-
    s - 2\rho s + \rho^2 s

- part: hw5 1a
  style: "terse bullets, GP posterior notation with K and stars"
  answer: |
    GP posterior with one training point $z$ and test point $x$:

    - $K = k(z,z) = s$
    - $k_{**} = k(x,x) = s$
    - $k_* = k(x,z) = \rho s$ (definition of correlation)
    - mean: $\mu_* = k_*^T K^{-1} y = \rho s \cdot s^{-1} \cdot y = \rho y$
    - variance: $\sigma_*^2 = k_{**} - k_*^T K^{-1} k_* = s - \rho s \cdot s^{-1} \cdot \rho s = s - \rho^2 s$

    **Answer:** $N(\rho y, s - \rho^2 s)$

    $\rho = 1$: $N(y, 0)$, perfect prediction.

    $\rho \to 0$: $N(0, s)$, same as if we'd seen no data.
  right: |-
    \rho s \cdot s^{-1} \cdot y
  wrong: |-
    \rho s \cdot s \cdot y

- part: hw5 1a
  style: "precision matrix, bmatrix, bold headings"
  answer: |
    **Joint.** The pair has mean zero and covariance $\Sigma = \begin{bmatrix} s & s\rho \\ s\rho & s \end{bmatrix}$, with $\det \Sigma = s^2 - s^2\rho^2$. When $\rho^2 < 1$ the precision matrix is
    $$\Lambda = \Sigma^{-1} = \frac{1}{s(1-\rho^{2})} \begin{bmatrix} 1 & -\rho \\ -\rho & 1 \end{bmatrix}.$$

    **Conditional.** By Bishop section 2.3.1, the conditional is Gaussian, with
    $$\mathbb{E}[Y_x | Y_z = y] = -\Lambda_{11}^{-1} \Lambda_{12} \, y = -s(1-\rho^{2}) \cdot \frac{-\rho}{s(1-\rho^{2})} \, y = \rho y,$$
    $$\text{Var}[Y_x | Y_z = y] = \Lambda_{11}^{-1} = s(1-\rho^{2}).$$
    That is, $N(\rho y, s(1-\rho^{2}))$.

    **Limits.** At $\rho = 1$, $\Sigma$ is singular, but $\text{Var}[Y_x - Y_z] = s + s - 2s = 0$, so the labels are equal and the formula still holds: predict $y$, with no error. As $\rho \to 0$ the labels become independent and the prediction goes to $0$ with variance $s$.
  right: |-
    \cdot \frac{-\rho}{s(1-\rho^{2})}
  wrong: |-
    \cdot \frac{\rho}{s(1-\rho^{2})}

- part: hw5 1a
  style: "builds the pair from standard normals, numbered steps"
  answer: |
    1. Let $A, B$ be independent $N(0,1)$ and put $Y_z = \sqrt s\, A$ and $Y_x = \sqrt s\,(\rho A + \sqrt{1-\rho^2}\, B)$.
    2. This has the right joint distribution, as it is Gaussian with mean zero and $\mathrm{Var}(Y_z) = s$, $\mathrm{Var}(Y_x) = s(\rho^2 + 1 - \rho^2) = s$, $\mathrm{Cov}(Y_x,Y_z) = s\rho\,\mathrm{Var}(A) = s\rho$.
    3. Observing $Y_z = y$ fixes $A = y/\sqrt s$ and says nothing about $B$.
    4. So given the observation,
       $$Y_x = \sqrt s\,\rho\,\frac{y}{\sqrt s} + \sqrt s\sqrt{1-\rho^2}\,B = \rho y + \sqrt{s(1-\rho^2)}\,B .$$
    5. Therefore $\boxed{Y_x \mid Y_z = y \;\sim\; N\!\left(\rho y,\ s(1-\rho^2)\right)}$.

    For $\rho=1$ the noise term is gone and we predict exactly $y$. For $\rho\to 0$ the $y$ term is gone and we are left with the prior $N(0,s)$.
  right: |-
    \rho y + \sqrt{s(1-\rho^2)}\,B
  wrong: |-
    \rho y + s\sqrt{1-\rho^2}\,B

- part: hw5 1a
  style: "casual, unicode and almost no LaTeX"
  answer: |
    corr = cov / (sd · sd), so Cov(Y_x, Y_z) = ρs.

    Conditioning a joint Gaussian gives another Gaussian, so I only need the mean and variance (both prior means are 0):

    E[Y_x | Y_z = y] = Cov(Y_x, Y_z) · y / Var(Y_z) = ρs · y / s = ρy

    Var(Y_x | Y_z = y) = Var(Y_x) − Cov(Y_x, Y_z)² / Var(Y_z) = s − ρ²s²/s = s(1 − ρ²)

    So it's N(ρy, s(1 − ρ²)). Basically we shrink the observed label toward 0 by a factor ρ. When ρ = 1 there's no shrinking and no variance left, the other label just is y. When ρ → 0 we get N(0, s), i.e. we learned nothing.
  right: |-
    = s(1 − ρ²)
  wrong: |-
    = s(1 − ρ)²

- part: hw5 1a
  style: "general sigmas then specialises, aligned, table"
  answer: |
    For a bivariate normal with means $\mu_1,\mu_2$, standard deviations $\sigma_1,\sigma_2$ and covariance $\sigma_{12}=\rho\sigma_1\sigma_2$, the first coordinate given that the second is $y$ is normal with mean $\mu_{1|2}$ and variance $v$, where

    $$
    \begin{aligned}
    \mu_{1|2} &= \mu_1+\dfrac{\sigma_{12}}{\sigma_2^2}(y-\mu_2) = \mu_1+\rho\dfrac{\sigma_1}{\sigma_2}(y-\mu_2), \\[4pt]
    v &= \sigma_1^2-\dfrac{\sigma_{12}^2}{\sigma_2^2} = \sigma_1^2-\dfrac{\rho^2\sigma_1^2\sigma_2^2}{\sigma_2^2} = \sigma_1^2\left(1-\rho^2\right).
    \end{aligned}
    $$

    In our case $\mu_1=\mu_2=0$ and $\sigma_1=\sigma_2=\sqrt{s}$, which gives
    $$Y_x\mid\{Y_z=y\}\sim N\left(\rho y,\,s\left(1-\rho^2\right)\right).$$

    | case | mean | variance | meaning |
    |---|---|---|---|
    | $\rho=1$ | $y$ | $0$ | one label determines the other |
    | $\rho\to0$ | $0$ | $s$ | the observation is ignored; back to the prior |
  right: |-
    \sigma_1^2\left(1-\rho^2\right)
  wrong: |-
    \sigma_1^2\left(1+\rho^2\right)

- part: hw5 1c
  style: "three direct computations, then ratio"
  answer: |
    Taking $z = -x$ in the assumption gives $k(-x,-x) = k(x,x)$, and symmetry gives $k(-x,x) = k(x,-x)$. Then

    $$\mathrm{Var}(Y_x) = k_s(x,x) = k(x,x) + k(-x,x)$$
    $$\mathrm{Var}(Y_{-x}) = k_s(-x,-x) = k(-x,-x) + k(x,-x) = k(x,x) + k(-x,x)$$
    $$\mathrm{Cov}(Y_x, Y_{-x}) = k_s(x,-x) = k(x,-x) + k(-x,-x) = k(-x,x) + k(x,x)$$

    All three are the same, so

    $$\mathrm{Corr}(Y_x, Y_{-x}) = \frac{k(x,x) + k(-x,x)}{\sqrt{(k(x,x) + k(-x,x))^2}} = 1.$$

    By 1a, correlation 1 with equal variances means $Y_{-x} = Y_x$, whatever data we see. So $m(-x) = m(x)$: the predictive mean is an even function.
  right: |-
    k_s(-x,-x) = k(-x,-x) + k(x,-x)
  wrong: |-
    k_s(-x,-x) = k(-x,-x) + k(x,x)

- part: hw5 1c
  style: "lemma that k_s is even, formal, tags"
  answer: |
    **Lemma.** $k_s$ is even in each argument.

    *Proof.* For all $x, z$,
    $$k_s(-x, z) = k(-x, z) + k(x, z) = k_s(x, z). \tag{1}$$
    Also, using the assumption on each term,
    $$k_s(x, -z) = k(x, -z) + k(-x, -z) = k(-x, z) + k(x, z) = k_s(x, z). \tag{2}$$
    $\square$

    By (1) and (2), $k_s(x,-x) = k_s(-x,-x) = k_s(x,x)$. Provided that this is positive (otherwise the correlation is undefined),
    $$\operatorname{Corr}(Y_x, Y_{-x}) = \frac{k_s(x,-x)}{\sqrt{k_s(x,x)\,k_s(-x,-x)}} = \frac{k_s(x,x)}{k_s(x,x)} = 1. \qquad \blacksquare$$

    The predictive mean has the form $m(x) = \sum_{i=1}^n \alpha_i k_s(x, x_i)$, where $\alpha$ does not depend on $x$. By (1), $m(-x) = m(x)$, so it is symmetric about the origin.
  right: |-
    k(x, -z) + k(-x, -z)
  wrong: |-
    k(x, -z) + k(-x, z)

- part: hw5 1c
  style: "abbreviations a and b, short"
  answer: |
    Let $a=k(x,x)$ and $b=k(x,-x)$. Then $k(-x,x)=b$ too (symmetry), and $k(-x,-x)=a$ (move the minus sign across).

    So $Var(Y_x)=a+b$, $Var(Y_{-x})=k(-x,-x)+k(x,-x)=a+b$ and $Cov(Y_x,Y_{-x})=k(x,-x)+k(-x,-x)=b+a$.

    $Corr(Y_x,Y_{-x})=\frac{b+a}{\sqrt{a+b}\sqrt{a+b}}=1$

    The two labels have the same variance and are perfectly correlated, so they always get the same prediction. The mean $m$ is even (a mirror image in the vertical axis).
  right: |-
    \frac{b+a}{\sqrt{a+b}\sqrt{a+b}}
  wrong: |-
    \frac{b+a}{(a+b)(a+b)}

- part: hw5 1c
  style: "variance of the difference is zero, align"
  answer: |
    I'll show something stronger: the two labels are the same random variable.

    \begin{align}
    \text{Var}(Y_x - Y_{-x}) &= k_s(x,x) + k_s(-x,-x) - 2k_s(x,-x) \\
    &= [k(x,x) + k(-x,x)] + [k(-x,-x) + k(x,-x)] - 2[k(x,-x) + k(-x,-x)] \\
    &= [k(x,x) - k(-x,-x)] + [k(-x,x) - k(x,-x)] \\
    &= 0
    \end{align}

    The first bracket is zero by the assumption with $z=-x$, and the second by symmetry of $k$. The difference also has mean zero, so $Y_x = Y_{-x}$ with probability 1, and

    $$\text{Corr}(Y_x, Y_{-x}) = \text{Corr}(Y_x, Y_x) = \frac{\text{Var}(Y_x)}{\text{Var}(Y_x)} = 1.$$

    This stays true after conditioning on data, so $m(x) = \mathbb{E}[Y_x \mid \text{data}] = \mathbb{E}[Y_{-x} \mid \text{data}] = m(-x)$. The predictive mean is even.
  right: |-
    - 2k_s(x,-x)
  wrong: |-
    - k_s(x,-x)

- part: hw5 1c
  style: "one annotated chain with reasons in a column"
  answer: |
    $$
    \begin{aligned}
    \mathrm{Corr}(Y_x,Y_{-x})
    &= \frac{\mathrm{Cov}(Y_x,Y_{-x})}{\sqrt{\mathrm{Var}(Y_x)\,\mathrm{Var}(Y_{-x})}} && \text{definition}\\
    &= \frac{k(x,-x)+k(-x,-x)}{\sqrt{\bigl(k(x,x)+k(-x,x)\bigr)\bigl(k(-x,-x)+k(x,-x)\bigr)}} && \text{expand } k_s\\
    &= \frac{k(x,-x)+k(x,x)}{\sqrt{\bigl(k(x,x)+k(-x,x)\bigr)\bigl(k(x,x)+k(x,-x)\bigr)}} && \text{since } k(-x,-x)=k(x,x)\\
    &= \frac{k(x,x)+k(x,-x)}{\sqrt{\bigl(k(x,x)+k(x,-x)\bigr)^2}} && \text{symmetry}\\
    &= 1 && \text{variances are positive}
    \end{aligned}
    $$

    (Line 3 is the given assumption at $z=-x$.) The variances are equal, so by part (a) seeing a label at $x$ is as good as seeing the same label at $-x$. Hence $m(x)=m(-x)$, and the curve is symmetric around $0$.
  right: |-
    \frac{k(x,-x)+k(x,x)}
  wrong: |-
    \frac{k(x,-x)-k(x,x)}

- part: hw5 1c
  style: "feature map and inner products"
  answer: |
    Write the base kernel with a feature map, $k(x,z) = \langle \phi(x), \phi(z) \rangle$, and let $\psi(x) = \phi(x) + \phi(-x)$. Then

    $$\langle \psi(x), \psi(z) \rangle = k(x,z) + k(x,-z) + k(-x,z) + k(-x,-z) = 2k(x,z) + 2k(-x,z) = 2 k_s(x,z),$$

    because the assumption gives $k(x,-z) = k(-x,z)$ and $k(-x,-z) = k(x,z)$. Clearly $\psi(-x) = \psi(x)$, so

    $$\mathrm{Corr}(Y_x, Y_{-x}) = \frac{\tfrac12 \langle \psi(x), \psi(-x) \rangle}{\sqrt{\tfrac12 \|\psi(x)\|^2 \cdot \tfrac12 \|\psi(-x)\|^2}} = \frac{\|\psi(x)\|^2}{\|\psi(x)\|^2} = 1 .$$

    The predictive mean is linear in the features $\psi(x)$, and these can't tell $x$ from $-x$. So $m$ is an even function, even when the training data aren't symmetric.
  right: |-
    2k(x,z) + 2k(-x,z)
  wrong: |-
    2k(x,z) + k(-x,z)

- part: hw5 1c
  style: "wordy, all inline, matrix form of the mean"
  answer: |
    We need the covariance and the two variances. I take the covariance in the order that makes it easiest: $\mathrm{Cov}(Y_{-x}, Y_x) = k_s(-x, x) = k(-x, x) + k(x, x)$, which is exactly $k_s(x, x)$, the variance of $Y_x$. In the other order, $\mathrm{Cov}(Y_x, Y_{-x}) = k(x, -x) + k(-x, -x)$, which is exactly $k_s(-x, -x)$, the variance of $Y_{-x}$. But $k_s$ is a kernel, hence symmetric, so the order doesn't matter and all of these are one number $v$, which I assume is not zero. The correlation is then $v / \sqrt{v \cdot v} = v / v = 1$.

    As for the mean, $m(x) = \mathbf{k}(x)^\top K^{-1} \mathbf{y}$, where the $i$th entry of $\mathbf{k}(x)$ is $k(x, x_i) + k(-x, x_i)$. Replacing $x$ by $-x$ only swaps the two terms, so $m(-x) = m(x)$. In other words, whatever the GP learns on the right of the origin gets reflected onto the left.
  right: |-
    k_s(-x, x) = k(-x, x) + k(x, x)
  wrong: |-
    k_s(-x, x) = k(-x, x) + k(x, -x)

- part: hw5 1c
  style: "covariance matrix, backslash-paren delimiters"
  answer: |
    Two facts: (i) \( k(-x,x) = k(x,-x) \) by symmetry; (ii) \( k(-x,-x) = k(x,x) \) by the assumption. Put \( c := k(x,x) + k(x,-x) \). The covariance matrix of \( (Y_x, Y_{-x}) \) is

    \[
    \begin{pmatrix} k_s(x,x) & k_s(x,-x) \\ k_s(-x,x) & k_s(-x,-x) \end{pmatrix}
    = \begin{pmatrix} k(x,x)+k(-x,x) & k(x,-x)+k(-x,-x) \\ k(-x,x)+k(x,x) & k(-x,-x)+k(x,-x) \end{pmatrix}
    \overset{(i),(ii)}{=} \begin{pmatrix} c & c \\ c & c \end{pmatrix}.
    \]

    Reading off the entries, for \( c > 0 \),

    \[ \rho = {\rm Corr}(Y_x, Y_{-x}) = {c \over \sqrt{c}\,\sqrt{c}} = 1 . \]

    This is the \( \rho = 1 \) case of 1a, so the labels coincide \( \Rightarrow m(-x) = m(x) \), i.e. the predictive mean is even.
  right: |-
    {c \over \sqrt{c}\,\sqrt{c}}
  wrong: |-
    {c^2 \over \sqrt{c}\,\sqrt{c}}

- part: hw5 2a
  style: "first and second derivative, one side"
  answer: |
    The left sum only involves $T_L$ and the right sum only involves $T_R$, so we can minimise them separately. For one side let $f(T) = \sum w_i (y_i - T)^2$. Then

    $$f'(T) = -2 \sum w_i (y_i - T) = -2 \sum w_i y_i + 2T \sum w_i.$$

    Setting this to zero gives $T = \frac{\sum w_i y_i}{\sum w_i}$. Since $f''(T) = 2 \sum w_i > 0$ everywhere, $f$ is strictly convex and this is the unique global minimum. So

    $$T_L = \frac{\sum_{i \in L} w_i y_i}{\sum_{i \in L} w_i}, \qquad T_R = \frac{\sum_{i \in R} w_i y_i}{\sum_{i \in R} w_i},$$

    the weighted mean of the labels on each side.
  right: |-
    -2 \sum w_i y_i + 2T \sum w_i
  wrong: |-
    -2 \sum w_i y_i - 2T \sum w_i

- part: hw5 2a
  style: "add and subtract the mean, underbrace"
  answer: |
    **Claim:** on each side the best value is the weighted mean $\bar y = \sum_i w_i y_i \big/ \sum_i w_i$ of that side.

    **Proof.** The sides share no variable, so consider one. First note $\sum_i w_i (y_i - \bar y) = \sum_i w_i y_i - \bar y \sum_i w_i = 0$. For any $T$,

    \begin{align*}
    \sum_i w_i (y_i - T)^2 &= \sum_i w_i \big( (y_i - \bar y) + (\bar y - T) \big)^2 \\
    &= \sum_i w_i (y_i - \bar y)^2 + 2 (\bar y - T) \underbrace{\sum_i w_i (y_i - \bar y)}_{=0} + (\bar y - T)^2 \sum_i w_i \\
    &\geq \sum_i w_i (y_i - \bar y)^2 ,
    \end{align*}

    with equality iff $T = \bar y$, as the weights are positive. Taking the sums over $L$ gives $T_L$, and over $R$ gives $T_R$. ∎
  right: |-
    + (\bar y - T)^2 \sum_i w_i
  wrong: |-
    + (\bar y - T)^2

- part: hw5 2a
  style: "completes the square with own letters"
  answer: |
    Take one side and expand:
    $$\sum w_i(y_i-T)^2=\sum w_iy_i^2-2T\sum w_iy_i+T^2\sum w_i=AT^2-2BT+C$$
    where $A=\sum w_i$, $B=\sum w_iy_i$, $C=\sum w_iy_i^2$. Complete the square:
    $$AT^2-2BT+C=A\left(T-\frac BA\right)^2+C-\frac{B^2}A$$
    $A>0$, so the first term is $\ge0$ and is zero only at $T=B/A$. The rest has no $T$ in it. The total loss is the sum of two such independent pieces, so it is least at
    $$\boxed{T_L=\frac{\sum_Lw_iy_i}{\sum_Lw_i}\quad\text{and}\quad T_R=\frac{\sum_Rw_iy_i}{\sum_Rw_i}}$$
  right: |-
    +C-\frac{B^2}A
  wrong: |-
    +C+\frac{B^2}A

- part: hw5 2a
  style: "gradient and Hessian in both variables, limits"
  answer: |
    Call the loss $\mathcal{L}(T_L, T_R)$. Its partial derivatives are

    $$\frac{\partial \mathcal{L}}{\partial T_L} = \sum\limits_{i \in L} 2 w_i (T_L - y_i), \qquad \frac{\partial \mathcal{L}}{\partial T_R} = \sum\limits_{i \in R} 2 w_i (T_R - y_i).$$

    Both vanish exactly when

    $$T_L^* = \dfrac{\sum\limits_{i \in L} w_i y_i}{\sum\limits_{i \in L} w_i} \quad \text{and} \quad T_R^* = \dfrac{\sum\limits_{i \in R} w_i y_i}{\sum\limits_{i \in R} w_i}.$$

    The Hessian is

    $$\nabla^2 \mathcal{L} = \begin{bmatrix} 2\sum_{i \in L} w_i & 0 \\ 0 & 2\sum_{i \in R} w_i \end{bmatrix},$$

    which is constant and positive definite because every $w_i > 0$ (I assume that neither side is empty). So $\mathcal{L}$ is strictly convex, and its only stationary point is the global minimiser.
  right: |-
    \dfrac{\sum\limits_{i \in R} w_i y_i}{\sum\limits_{i \in R} w_i}
  wrong: |-
    \dfrac{\sum\limits_{i \in R} w_i y_i}{\sum\limits_{i \in L} w_i}

- part: hw5 2a
  style: "guess then perturb by delta, chatty"
  answer: |
    My guess is the weighted average, since with equal weights it should be the usual mean. Let $\ell(T)$ be the loss of one side and $T^\star = \left(\sum w_i y_i\right) / \left(\sum w_i\right)$. What happens if we move away from it by $\delta$?

    $\ell(T^\star + \delta) - \ell(T^\star) = \sum w_i \left[ (y_i - T^\star - \delta)^2 - (y_i - T^\star)^2 \right]$

    $= \sum w_i \left[ \delta^2 - 2\delta (y_i - T^\star) \right]$

    $= \delta^2 \sum w_i - 2\delta \left( \sum w_i y_i - T^\star \sum w_i \right)$

    $= \delta^2 \sum w_i$

    That's strictly positive for any $\delta \neq 0$, so every other value is worse. The argument works for $L$ and for $R$, and changing one side's value doesn't affect the other side's loss, so $T_L$ and $T_R$ are the weighted averages of the $y_i$ over $L$ and $R$.
  right: |-
    \delta^2 - 2\delta (y_i - T^\star)
  wrong: |-
    \delta^2 - \delta (y_i - T^\star)

- part: hw5 2a
  style: "probabilistic view, normalised weights"
  answer: |
    Fix a side $S \in \{L, R\}$; the two are separate problems. Let $W_S = \sum_{j \in S} w_j$ and $q_i = w_i / W_S$. The $q_i$ are positive and add up to one, so let $U$ be a random variable that takes the value $y_i$ with probability $q_i$. Then

    $$ \sum_{i \in S} w_i (y_i - T_S)^2 = W_S \sum_{i \in S} q_i (y_i - T_S)^2 = W_S \, \mathbb{E}\left[(U - T_S)^2\right] = W_S \left( \operatorname{Var}(U) + (\mathbb{E}[U] - T_S)^2 \right) $$

    by the bias-variance decomposition. Only the squared bias depends on $T_S$, and it is smallest (zero) when

    $$ T_S = \mathbb{E}[U] = \sum_{i \in S} q_i y_i = \frac{1}{W_S} \sum_{i \in S} w_i y_i . $$
  right: |-
    = W_S \sum_{i \in S} q_i (y_i - T_S)^2
  wrong: |-
    = \frac{1}{W_S} \sum_{i \in S} q_i (y_i - T_S)^2

- part: hw5 2a
  style: "weighted least squares in matrix form"
  answer: |
    This is weighted least squares with only an intercept. For a side with $n$ points, stack the labels in $\mathbf{y}$, and let $\mathbf{D} = \mathrm{diag}(w_1, \dots, w_n)$ and $\mathbf{1}$ be the all-ones vector.

    $$J(T) = (\mathbf{y} - T\mathbf{1})^\top \mathbf{D} (\mathbf{y} - T\mathbf{1}) = \mathbf{y}^\top \mathbf{D} \mathbf{y} - 2T\, \mathbf{1}^\top \mathbf{D} \mathbf{y} + T^2\, \mathbf{1}^\top \mathbf{D} \mathbf{1}$$

    The leading coefficient $\mathbf{1}^\top \mathbf{D} \mathbf{1} = \sum_{i=1}^{n} w_i$ is positive, so this is an upward parabola, whose lowest point is its vertex:

    $$\hat{T} = (\mathbf{1}^\top \mathbf{D} \mathbf{1})^{-1} \mathbf{1}^\top \mathbf{D} \mathbf{y} = \frac{w_1 y_1 + \cdots + w_n y_n}{w_1 + \cdots + w_n}.$$

    Doing this with the points of $L$ gives $T_L$ and with those of $R$ gives $T_R$. Each term of the loss is then as small as it can be, so their sum is too.
  right: |-
    \frac{w_1 y_1 + \cdots + w_n y_n}{w_1 + \cdots + w_n}
  wrong: |-
    \frac{w_1 y_1 + \cdots + w_n y_n}{n}

- part: hw5 2a
  style: "chain of iffs, Sigma for sum, lowercase notes"
  answer: |
    left side first (the right sum is a constant wrt $T_L$)

    $\frac{d}{dT_L} \Sigma_{i\in L} w_i(y_i-T_L)^2 = \Sigma_{i\in L} 2w_i(y_i-T_L)(-1)$

    set to 0:

    $\Sigma_{i\in L} w_i(y_i-T_L) = 0 \iff \Sigma_{i\in L} w_iy_i = T_L \Sigma_{i\in L} w_i \iff T_L = \frac{\Sigma_{i\in L} w_iy_i}{\Sigma_{i\in L} w_i}$

    the derivative is linear in $T_L$ with slope $2\Sigma_{i\in L} w_i > 0$, so it's negative before this point and positive after it => global min.

    same thing on the right: $T_R = \frac{\Sigma_{i\in R} w_iy_i}{\Sigma_{i\in R} w_i}$
  right: |-
    2w_i(y_i-T_L)(-1)
  wrong: |-
    2w_i(y_i-T_L)

- part: hw5 2c
  style: "expand then substitute, align*"
  answer: |
    From 2a, the best value for a side is $T = P/W$. Its loss is

    \begin{align*}
    \sum w_i (y_i - T)^2 &= \sum w_i y_i^2 - 2T \sum w_i y_i + T^2 \sum w_i \\
    &= Q - 2TP + T^2 W \\
    &= Q - 2\frac{P^2}{W} + \frac{P^2}{W^2} W \\
    &= Q - \frac{P^2}{W}.
    \end{align*}

    We may divide by $W$ because the side is not empty and the weights are positive.
  right: |-
    \frac{P^2}{W^2} W
  wrong: |-
    \frac{P^2}{W} W

- part: hw5 2c
  style: "one line, substitute first"
  answer: |
    $\text{loss}=\sum_i w_i\left(y_i-\frac PW\right)^2=\sum_i w_i\left(y_i^2-\frac{2P}{W}y_i+\frac{P^2}{W^2}\right)=Q-\frac{2P^2}{W}+\frac{P^2}{W}=\boxed{Q-P^2/W}$, using the optimal $T=P/W$ from (a).
  right: |-
    y_i^2-\frac{2P}{W}y_i
  wrong: |-
    y_i^2-\frac{P}{W}y_i

- part: hw5 2c
  style: "weighted variance identity"
  answer: |
    Think of $w_i / W$ as a probability distribution over the points of the side. Under it the label has $\mathbb{E}[y] = P/W$ and $\mathbb{E}[y^2] = Q/W$. The optimal $T$ is the mean, so the loss is $W$ times the variance:

    $$
    \mathrm{Loss} = W \sum_i \frac{w_i}{W} \left(y_i - \mathbb{E}[y]\right)^2 = W \left( \mathbb{E}[y^2] - \mathbb{E}[y]^2 \right) = W \left( \frac{Q}{W} - \left(\frac{P}{W}\right)^2 \right) = Q - \frac{P^2}{W}.
    $$

    Sanity check: a side with one point has loss $w y^2 - (wy)^2 / w = 0$, as it should.
  right: |-
    \left(\frac{P}{W}\right)^2
  wrong: |-
    \frac{P^2}{W}

- part: hw5 2c
  style: "residuals sum to zero, prose"
  answer: |
    The trick is to expand only one of the two factors. At the optimum $T = P/W$ the weighted residuals cancel, since $\sum w_i (y_i - T) = P - TW = 0$. Therefore

    $$\sum w_i (y_i - T)^2 = \sum w_i (y_i - T)\, y_i - T \sum w_i (y_i - T) = \sum w_i (y_i - T)\, y_i = Q - TP,$$

    and putting in the value of $T$, the side's loss is $Q - P^2/W$. The loss of the whole cut is this quantity for the left plus this quantity for the right.
  right: |-
    = Q - TP,
  wrong: |-
    = Q - TW,

- part: hw5 2c
  style: "both sides with subscripts, eqnarray"
  answer: |
    For the left side, with $T_L = P_L / W_L$:

    \begin{eqnarray*}
    \ell_L & = & \sum_{i \in L} w_i \left( y_i^2 - 2 y_i T_L + T_L^2 \right) \\
    & = & Q_L - 2 P_L T_L + W_L T_L^2 \\
    & = & Q_L - \frac{2 P_L^2}{W_L} + \frac{P_L^2}{W_L} \\
    & = & Q_L - \frac{P_L^2}{W_L}
    \end{eqnarray*}

    The right side is identical, so $\ell_R = Q_R - \frac{P_R^2}{W_R}$, and the total is

    $$\ell_L + \ell_R = (Q_L + Q_R) - \left( \frac{P_L^2}{W_L} + \frac{P_R^2}{W_R} \right).$$

    Note that $Q_L + Q_R$ is the same for every cut, so the best cut is the one that maximises the second bracket.
  right: |-
    \frac{P_L^2}{W_L} + \frac{P_R^2}{W_R}
  wrong: |-
    \frac{P_L^2}{W_L} - \frac{P_R^2}{W_R}

- part: hw5 2c
  style: "completing the square, min operator"
  answer: |
    As a function of the prediction, the loss of a side is

    \[
    f(T) \triangleq \sum\nolimits_i w_i (y_i - T)^{2} = W T^{2} - 2 P T + Q = W \Bigl( T - \tfrac{P}{W} \Bigr)^{2} + \frac{QW - P^{2}}{W} .
    \]

    Because $W > 0$, the square term is non-negative, and it vanishes at $T = \tfrac{P}{W}$ (in agreement with 2a). Thus

    \[
    \min_{T} f(T) = \frac{QW - P^{2}}{W} = Q - \frac{P^{2}}{W} .
    \]
  right: |-
    W \Bigl( T - \tfrac{P}{W} \Bigr)^{2}
  wrong: |-
    W \Bigl( T + \tfrac{P}{W} \Bigr)^{2}

- part: hw5 2c
  style: "code-like plain text"
  answer: |
    In this notation the answer to 2a is `T = P/W`. Plug it in:

    ```
    loss = sum_i w_i * (y_i - T)^2
         = sum_i w_i*y_i^2 - 2*T * sum_i w_i*y_i + T^2 * sum_i w_i
         = Q - 2*T*P + T^2*W
         = Q - 2*P^2/W + P^2/W
         = Q - P^2/W
    ```

    So each side costs `Q - P**2 / W`, which is O(1) to compute once we have the running sums.
  right: |-
    Q - 2*T*P + T^2*W
  wrong: |-
    Q - 2*T*P + T*W

- part: hw5 2c
  style: "term by term in steps, mu for the mean"
  answer: |
    **Step 1.** By part (a) the side predicts its weighted mean $\mu = \dfrac{P}{W}$.

    **Step 2.** Multiplying out $w_i(y_i-\mu)^2$ and summing gives three terms:

    * squares: $\displaystyle\sum_{i} w_i y_i^2 = Q$
    * cross term: $\displaystyle\sum_{i} (-2\mu\, w_i y_i) = -2\mu P = -\frac{2P^2}{W}$
    * constant: $\displaystyle\sum_{i} w_i \mu^2 = \mu^2 W = \frac{P^2}{W}$

    **Step 3.** Add them up:

    $$\text{SSE} = Q - \frac{2P^2}{W} + \frac{P^2}{W} = Q - \frac{P^2}{W} \quad \checkmark$$
  right: |-
    -2\mu P = -\frac{2P^2}{W}
  wrong: |-
    -2\mu P = -\frac{2P}{W}

- part: hw1 1d
  style: "scheme and proof, D(x, y) notation"
  answer: |
    **Scheme.** Let $W = \sum_{x,y} c(y) D(x,y)$ and $D'(x,y) = c(y) D(x,y) / W$. Draw a large sample from $D'$ as in 1c, call `learn` on it, and return the result.

    **Proof.** For every classifier $h$,

    \begin{align*}
    \mathrm{err}_{D'}(h) &= \sum_{x,y} D'(x,y) \, 1(h(x) \ne y) \\
    &= \frac{1}{W} \sum_{x,y} D(x,y) \, c(y) \, 1(h(x) \ne y) \\
    &= \frac{\rho(h)}{W}.
    \end{align*}

    $W$ is positive and doesn't depend on $h$, so $\mathrm{err}_{D'}$ and $\rho$ have the same minimisers. The black box minimises the error on the sample, which tends to $\mathrm{err}_{D'}$ as the sample grows, so (up to sampling error) it minimises $\rho$.
  right: |-
    \sum_{x,y} D(x,y) \, c(y) \, 1(h(x) \ne y)
  wrong: |-
    \sum_{x,y} D(x,y) \, 1(h(x) \ne y)

- part: hw1 1d
  style: "by rows, numbered algorithm, direct comparison"
  answer: |
    1. Compute $W = \sum_i p_i c(y_i)$.
    2. Set $p'_i = \frac{p_i c(y_i)}{W}$.
    3. Sample many rows with probabilities $p'_i$, and let $h^*$ be `learn(X, y)` on them.

    With enough rows the sample's frequencies match $p'$, so I take $h^*$ to have the least error under $D'$. Since $p_i c(y_i) = W p'_i$,

    $$\rho(h) = \sum_i p_i c(y_i) \mathbb{1}[h(x_i) \neq y_i] = \sum_i W p'_i \mathbb{1}[h(x_i) \neq y_i] = W \cdot \mathrm{err}_{D'}(h).$$

    So for any other $h$ we have $\rho(h^*) = W \cdot \mathrm{err}_{D'}(h^*) \le W \cdot \mathrm{err}_{D'}(h) = \rho(h)$, using $W > 0$. QED
  right: |-
    \sum_i W p'_i \mathbb{1}
  wrong: |-
    \sum_i W p_i \mathbb{1}

- part: hw1 1d
  style: "contradiction, mostly words"
  answer: |
    I would resample the table so that each row's probability is proportional to its old probability times its cost (that's $D'$), and hand a big enough sample to the black box. Call what comes back $\hat h$; it has the least plain error under $D'$, ignoring sampling noise.

    Suppose for contradiction that some $g$ has $\rho(g) < \rho(\hat h)$. From 1b, each classifier's plain error is its loss divided by $W = \mathrm{E}_D[c(y)]$, which is positive. Then

    $$\text{err}_{D'}(\hat h) - \text{err}_{D'}(g) = \frac{\rho(\hat h)}{W} - \frac{\rho(g)}{W} = \frac{\rho(\hat h) - \rho(g)}{W}.$$

    The right-hand side is positive, so $g$ has a smaller plain error than $\hat h$, which contradicts what the black box promises. Hence no such $g$ exists.
  right: |-
    \frac{\rho(\hat h) - \rho(g)}{W}
  wrong: |-
    \frac{\rho(g) - \rho(\hat h)}{W}

- part: hw1 1d
  style: "splits into false negatives and false positives, cases"
  answer: |
    A mistake on a positive is a false negative, so $c(1) = 1$ and $c(0) = 0.1$. Define

    $$D'(x,y) = \begin{cases} D(x,1)/W & \text{if } y = 1 \\ 0.1\,D(x,0)/W & \text{if } y = 0 \end{cases}$$

    where $W = \sum_x D(x,1) + 0.1 \sum_x D(x,0)$. My scheme is to train the black box on a large sample from $D'$, so that it finds the minimiser of $\mathrm{err}_{D'}$.

    Splitting the loss into the two kinds of mistake,

    $$\begin{aligned}
    \rho(h) &= \sum_{x : h(x) = 0} D(x,1) + 0.1 \sum_{x : h(x) = 1} D(x,0) \\
    &= W \sum_{x : h(x) = 0} D'(x,1) + W \sum_{x : h(x) = 1} D'(x,0) \\
    &= W \, \mathrm{err}_{D'}(h).
    \end{aligned}$$

    Multiplying by a positive constant doesn't change which $h$ is best, so the classifier we get also has the least $\rho$.
  right: |-
    + W \sum_{x : h(x) = 1} D'(x,0)
  wrong: |-
    + 0.1 W \sum_{x : h(x) = 1} D'(x,0)

- part: hw1 1d
  style: "rejection sampling, probabilities and expectations"
  answer: |
    *Scheme (rejection sampling).* Draw $(x,y) \sim D$ and keep it with probability $c(y)$: keep all the positives and a tenth of the negatives. Repeat until we have plenty of examples, and run `learn` on those that we kept.

    *Why it works.* The chance of keeping a draw is $\Pr(\text{keep}) = \mathbb{E}_{D}[c(y)] = W$. By Bayes' rule,
    $$\Pr(x, y \mid \text{keep}) = \frac{\Pr(\text{keep} \mid x, y) \, D(x,y)}{\Pr(\text{keep})} = \frac{c(y) \, D(x,y)}{W} = D'(x,y),$$
    so the kept examples are i.i.d. from $D'$. Moreover
    $$\operatorname{err}_{D'}(h) = \mathbb{E}_{(x,y) \sim D'}\big[\mathbf{1}\{h(x) \neq y\}\big] = \mathbb{E}_{(x,y) \sim D}\Big[\frac{c(y)}{W} \mathbf{1}\{h(x) \neq y\}\Big] = \frac{1}{W} \rho(h).$$
    Thus $\arg\min_h \operatorname{err}_{D'}(h) = \arg\min_h \rho(h)$. The black box finds the left side in the limit of a large sample.
  right: |-
    \Big[\frac{c(y)}{W}
  wrong: |-
    \Big[\frac{W}{c(y)}

- part: hw1 1d
  style: "code snippet, argmin chain, Iverson brackets"
  answer: |
    ```python
    c = np.where(y == 1, 1.0, 0.1)
    W = (p * c).sum()
    idx = rng.choice(len(p), size=N, p=p * c / W)
    h = learn(X[idx], y[idx])
    ```

    For large `N` the sample error is the error under $D'$, where $p_i' = c(y_i) p_i / W$. We have

    $err_{D'}(h) = \sum_{i=1}^n p_i' [h(x_i) \ne y_i] = \frac1W \sum_{i=1}^n c(y_i) p_i [h(x_i) \ne y_i] = \rho(h)/W$

    so the box returns

    $\underset{h}{\operatorname{argmin}}\ err_{D'}(h) = \underset{h}{\operatorname{argmin}}\ \rho(h)/W = \underset{h}{\operatorname{argmin}}\ \rho(h)$

    as $W$ is a positive constant.
  right: |-
    \sum_{i=1}^n p_i' [h(x_i) \ne y_i]
  wrong: |-
    \sum_{i=1}^n p_i' [h(x_i) = y_i]

- part: hw1 1d
  style: "careful about finite samples, Hoeffding"
  answer: |
    Sample $m$ rows i.i.d. from $D'$, where $p'_i = c(y_i)\,p_i/W$ and $W=\sum_j c(y_j)\,p_j$, and output the black box's answer $\hat{h}$.

    Let $M(h) = \{ i : h(x_i) \neq y_i \}$ be the rows that $h$ gets wrong. Then
    \begin{equation}
    \rho(h) = \sum_{i \in M(h)} c(y_i)\,p_i = W \sum_{i \in M(h)} p'_i = W\,\mathrm{err}_{D'}(h).
    \end{equation}

    The box only sees a sample, so a little more is needed. The table is finite, so there are finitely many ways to label it. By Hoeffding and a union bound, for large $m$, with high probability every classifier's sample error is within $\epsilon$ of its true error. If $h^\ast$ minimises $\rho$, it follows that $\mathrm{err}_{D'}(\hat{h}) \leq \mathrm{err}_{D'}(h^\ast) + 2\epsilon$, and
    $$\rho(\hat{h}) \leq W\left(\mathrm{err}_{D'}(h^\ast) + 2\epsilon\right) = \rho(h^\ast) + 2W\epsilon.$$
    Once $2W\epsilon$ is below the gap between the best and the second-best value of $\rho$, $\hat{h}$ is an exact minimiser.
  right: |-
    = \rho(h^\ast) + 2W\epsilon
  wrong: |-
    = \rho(h^\ast) + 2\epsilon

- part: hw1 1d
  style: "absolute-value form of the error, own shorthand"
  answer: |
    Idea: move the costs into the probabilities.

    Write $c_i = c(y_i) = 0.1 + 0.9 y_i$. Labels and predictions are 0/1, so $1(h(x_i) \ne y_i) = |h(x_i) - y_i|$. The normaliser is
    $$W = \sum_i c_i p_i = 0.1 + 0.9 \sum_i p_i y_i > 0$$
    and the new table is $p'_i = c_i p_i / W$. Feed `learn` a (very large) sample of the new table. It minimises
    $$\mathrm{err}_{D'}(h) = \sum_i p'_i \, |h(x_i) - y_i| = \frac{\sum_i c_i p_i \, |h(x_i) - y_i|}{\sum_j c_j p_j} = \frac{\rho(h)}{W}.$$
    The denominator is the same for all $h$ $\implies$ classifiers are ranked in the same order by both losses $\implies$ the output has the least $\rho$.
  right: |-
    0.1 + 0.9 \sum_i p_i y_i
  wrong: |-
    0.1 + \sum_i p_i y_i

- part: hw1 3
  style: "add and subtract the conditional mean"
  answer: |
    The best guess is the conditional mean $\mu = \mathrm{E}[Y \mid x]$. For any guess $g$,

    \begin{align*}
    \mathrm{E}[(Y - g)^2 \mid x] &= \mathrm{E}[(Y - \mu + \mu - g)^2 \mid x] \\
    &= \mathrm{E}[(Y - \mu)^2 \mid x] + 2(\mu - g)\,\mathrm{E}[Y - \mu \mid x] + (\mu - g)^2 \\
    &= \mathrm{Var}(Y \mid x) + (\mu - g)^2,
    \end{align*}

    because $\mathrm{E}[Y - \mu \mid x] = \mu - \mu = 0$. The first term doesn't depend on $g$, and the second is positive unless $g = \mu$. So no other guess has less loss.
  right: |-
    \mathrm{Var}(Y \mid x) + (\mu - g)^2
  wrong: |-
    \mathrm{Var}(Y \mid x) - (\mu - g)^2

- part: hw1 3
  style: "calculus with explicit sums"
  answer: |
    Given $x$, the loss is $L(g) = \sum_y p(y \mid x) (y - g)^2$. Differentiate:

    $$\frac{dL}{dg} = \sum_y p(y \mid x) \cdot 2(g - y) = 2g \sum_y p(y \mid x) - 2 \sum_y y \, p(y \mid x) = 2g - 2\,\mathrm{E}[Y \mid x]$$

    where I used that the conditional probabilities add to 1. This is zero only at

    $$g = \mathrm{E}[Y \mid x].$$

    Also $\frac{d^2L}{dg^2} = 2 > 0$ for all $g$, so $L$ is convex and this is the global minimum.
  right: |-
    - 2 \sum_y y \, p(y \mid x)
  wrong: |-
    - 2 \sum_y y \, p(x, y)

- part: hw1 3
  style: "short, bare E and bars, parabola"
  answer: |
    By linearity, $E[(Y-g)^2|x] = E[Y^2|x] - 2gE[Y|x] + g^2 = (g - E[Y|x])^2 + E[Y^2|x] - E[Y|x]^2$.

    Only the first term has $g$ in it and a square can't be negative, so the best we can do is make it 0. Best guess: $g = E[Y|x]$.
  right: |-
    + E[Y^2|x] - E[Y|x]^2
  wrong: |-
    + E[Y^2|x] - E[Y|x]

- part: hw1 3
  style: "tower rule over whole functions, blackboard E"
  answer: |
    Let $f(X) := \mathbb{E}[Y \mid X]$ and let $g$ be any other predictor. I claim that $f$ is optimal.

    First, the error of $f$ is orthogonal to every function of $X$. By the tower property,
    $$\mathbb{E}\big[(Y - f(X))(f(X) - g(X))\big] = \mathbb{E}\Big[(f(X) - g(X))\,\mathbb{E}[Y - f(X) \mid X]\Big] = 0.$$
    So when we expand the square the cross term drops out, and we get Pythagoras:
    $$\mathbb{E}\big[(Y - g(X))^2\big] = \mathbb{E}\big[(Y - f(X))^2\big] + \mathbb{E}\big[(f(X) - g(X))^2\big].$$
    The last term is $\geqslant 0$, so $g$ can't beat $f$, and it ties only if $g(X) = f(X)$ almost surely. The same calculation works conditionally on $X = x$, so the best guess at $x$ is $\mathbb{E}[Y \mid X = x]$. $\blacksquare$
  right: |-
    \mathbb{E}\big[(f(X) - g(X))^2\big]
  wrong: |-
    \mathbb{E}\big[f(X) - g(X)\big]^2

- part: hw1 3
  style: "difference of two losses, difference of squares"
  answer: |
    Let $g^* = \mathrm{E}[Y \mid x]$ and compare it with an arbitrary $g$, using $a^2 - b^2 = (a-b)(a+b)$:

    $$
    \begin{split}
    \mathrm{E}\left[(Y-g)^2 \mid x\right] - \mathrm{E}\left[(Y-g^*)^2 \mid x\right]
    & = \mathrm{E}\left[(g^* - g)(2Y - g - g^*) \mid x\right] \\
    & = (g^* - g)(2g^* - g - g^*) \\
    & = (g^* - g)^2 \\
    & \ge 0 .
    \end{split}
    $$

    In the second line, $g$ and $g^*$ are constants once $x$ is known, so only $Y$ is averaged. Every guess therefore loses at least as much as $g^*$, the conditional mean.
  right: |-
    (2Y - g - g^*)
  wrong: |-
    (2Y - g + g^*)

- part: hw1 3
  style: "starts from the joint, minimises pointwise"
  answer: |
    Using $p(x,y) = p(x)\,p(y|x)$, the overall loss is

    $$\text{E}[(Y-g(X))^2] = \sum_{x}\sum_{y} p(x,y)\,(y-g(x))^2 = \sum_{x} p(x) \sum_{y} p(y|x)\,(y-g(x))^2 .$$

    We are free to choose $g(x)$ separately for each $x$, and $p(x) \geq 0$, so it's enough to minimize each inner sum. Let $m_1 = \sum_y y\,p(y|x)$ and $m_2 = \sum_y y^2 p(y|x)$. The inner sum is

    $$\sum_{y} p(y|x)\left(y^2 - 2y\,g(x) + g(x)^2\right) = m_2 - 2m_1 g(x) + g(x)^2 ,$$

    a parabola in $g(x)$ that opens upward, so its vertex is lower than all of its other points. The vertex is at

    $$g(x) = m_1 = \frac{\sum_y y\,p(x,y)}{\sum_y p(x,y)} = \text{E}[Y|x].$$
  right: |-
    \sum_{x} p(x) \sum_{y} p(y|x)
  wrong: |-
    \sum_{x} \sum_{y} p(y|x)

- part: hw1 3
  style: "integrals, y-hat, perturbation"
  answer: |
    I write integrals (for discrete $Y$, read them as sums). Let $\hat{y} = \int y \, p(y \vert x) \, \mathrm{d}y$ and write any other guess as $\hat{y} + \varepsilon$. Its risk is

    $$\begin{align*}
    R(\hat{y} + \varepsilon) &= \int (y - \hat{y} - \varepsilon)^2 \, p(y \vert x) \, \mathrm{d}y \\
    &= \int (y - \hat{y})^2 \, p(y \vert x) \, \mathrm{d}y - 2\varepsilon \int (y - \hat{y}) \, p(y \vert x) \, \mathrm{d}y + \varepsilon^2 \int p(y \vert x) \, \mathrm{d}y \\
    &= R(\hat{y}) - 2\varepsilon (\hat{y} - \hat{y}) + \varepsilon^2 \\
    &= R(\hat{y}) + \varepsilon^2 .
    \end{align*}$$

    This is larger than $R(\hat{y})$ whenever $\varepsilon \ne 0$. $\therefore$ the best guess is $\hat{y}$, the mean of $Y$ given $x$.
  right: |-
    &= R(\hat{y}) + \varepsilon^2 .
  wrong: |-
    &= R(\hat{y}) + \varepsilon .

- part: hw1 3
  style: "second-moment identity, explains in words"
  answer: |
    > Answer: guess the average label among examples with this $x$, i.e. $g(x) = \mathbf{E}(Y \mid X = x)$.

    Recall that any random variable has $\mathbf{E}(Z^2) = \mathrm{Var}(Z) + (\mathbf{E} Z)^2$. Apply this to the error $Z = Y - g(x)$, conditional on $X = x$. Subtracting a constant shifts the mean and leaves the variance alone, so

    $$ \mathbf{E}\left( (Y - g(x))^2 \,\middle|\, X = x \right) = \underbrace{\mathrm{Var}(Y \mid X = x)}_{\text{noise}} + \underbrace{\left( \mathbf{E}(Y \mid X = x) - g(x) \right)^2}_{\text{bias}^2} $$

    Nothing we guess changes the noise, so it is a lower bound on the loss. The conditional mean has zero bias and meets the bound, and any other guess pays extra.
  right: |-
    \mathbf{E}(Y \mid X = x) - g(x)
  wrong: |-
    \mathbf{E}(Y \mid X = x) + g(x)
