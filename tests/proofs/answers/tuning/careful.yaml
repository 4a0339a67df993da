- part: hw5 1a
  style: block conditioning formula, align, boxed
  answer: |
    Since both labels have variance $s$,
    $$\operatorname{Cov}(Y_x, Y_z) = \operatorname{Corr}(Y_x, Y_z) \sqrt{\operatorname{Var}(Y_x)} \sqrt{\operatorname{Var}(Y_z)} = \rho \sqrt{s} \sqrt{s} = \rho s,$$
    so the joint distribution is
    $$\begin{pmatrix} Y_x \\ Y_z \end{pmatrix} \sim \mathcal{N}\left( \begin{pmatrix} 0 \\ 0 \end{pmatrix}, \begin{pmatrix} s & \rho s \\ \rho s & s \end{pmatrix} \right).$$
    A conditional of a joint Gaussian is Gaussian, and the formulas from lecture give

    \begin{align*}
    \mathbb{E}\left[ Y_x \mid Y_z = y \right] &= \mathbb{E}[Y_x] + \frac{\operatorname{Cov}(Y_x, Y_z)}{\operatorname{Var}(Y_z)} \left( y - \mathbb{E}[Y_z] \right) \\
    &= 0 + \frac{\rho s}{s} \left( y - 0 \right) \\
    &= \rho y, \\
    \operatorname{Var}\left( Y_x \mid Y_z = y \right) &= \operatorname{Var}(Y_x) - \frac{\operatorname{Cov}(Y_x, Y_z)^2}{\operatorname{Var}(Y_z)} \\
    &= s - \frac{\rho^2 s^2}{s} \\
    &= s \left( 1 - \rho^2 \right).
    \end{align*}

    Therefore
    $$\boxed{Y_x \mid Y_z = y \;\sim\; \mathcal{N}\left( \rho y,\; s \left( 1 - \rho^2 \right) \right)}$$

    - If $\rho = 1$, the mean is $y$ and the variance is $0$: observing $Y_z$ tells us $Y_x$ exactly.
    - As $\rho \to 0$, the distribution tends to the prior $\mathcal{N}(0, s)$: the observation is of no use in predicting $Y_x$.
  right: |-
    s - \frac{\rho^2 s^2}{s}
  wrong: |-
    s - \frac{\rho s^2}{s}

- part: hw5 1a
  style: ratio of densities, completing the square
  answer: |
    Write $u$ for the value of $Y_x$, and suppose first that $|\rho| < 1$. The covariance matrix has off-diagonal entries $\rho s$, so
    $$\Sigma = s \begin{bmatrix} 1 & \rho \\ \rho & 1 \end{bmatrix} \quad \Rightarrow \quad \det \Sigma = s^2 \left(1 - \rho^2\right), \qquad \Sigma^{-1} = \frac{1}{s \left(1 - \rho^2\right)} \begin{bmatrix} 1 & -\rho \\ -\rho & 1 \end{bmatrix}.$$
    Dividing the joint density by the marginal density of $Y_z$,

    $$
    \begin{aligned}
    f(u \mid y) &= \frac{f(u, y)}{f(y)} \\
    &= \frac{\sqrt{2 \pi s}}{2 \pi s \sqrt{1 - \rho^2}} \exp\left( -\frac{u^2 - 2 \rho u y + y^2}{2 s \left(1 - \rho^2\right)} + \frac{y^2}{2s} \right) \\
    &= \frac{1}{\sqrt{2 \pi s \left(1 - \rho^2\right)}} \exp\left( -\frac{u^2 - 2 \rho u y + y^2 - \left(1 - \rho^2\right) y^2}{2 s \left(1 - \rho^2\right)} \right) && \text{(common denominator)} \\
    &= \frac{1}{\sqrt{2 \pi s \left(1 - \rho^2\right)}} \exp\left( -\frac{u^2 - 2 \rho u y + \rho^2 y^2}{2 s \left(1 - \rho^2\right)} \right) \\
    &= \frac{1}{\sqrt{2 \pi s \left(1 - \rho^2\right)}} \exp\left( -\frac{\left(u - \rho y\right)^2}{2 s \left(1 - \rho^2\right)} \right) && \text{(perfect square)}.
    \end{aligned}
    $$

    This is a Gaussian density in $u$, so $Y_x \mid Y_z = y \sim N\left(\rho y, s \left(1 - \rho^2\right)\right)$.

    **The two extremes.** At $\rho = 1$ there is no joint density, but $\operatorname{Var}(Y_x - Y_z) = 2s - 2 \rho s = 0$, so $Y_x = Y_z$ almost surely. This agrees with the formula, which gives $N(y, 0)$: we predict $y$ with certainty. When $\rho \to 0$ we get $N(0, s)$, so we fall back on the prior and learn nothing from $y$.
  right: |-
    u^2 - 2 \rho u y + \rho^2 y^2
  wrong: |-
    u^2 - 2 \rho u y - \rho^2 y^2

- part: hw5 1a
  style: independent residual, underbraces
  answer: |
    I split $Y_x$ into a multiple of $Y_z$ and a part independent of it. Let $\varepsilon := Y_x - \rho Y_z$. The pair $(\varepsilon, Y_z)$ is a linear image of a zero-mean Gaussian vector, hence zero-mean and jointly Gaussian. Using $\operatorname{Cov}(Y_x, Y_z) = \rho s$,
    $$\operatorname{Cov}\left(\varepsilon, Y_z\right) = \operatorname{Cov}\left(Y_x, Y_z\right) - \rho \operatorname{Var}\left(Y_z\right) = \rho s - \rho s = 0 \;\Rightarrow\; \varepsilon \perp Y_z,$$
    because uncorrelated jointly Gaussian variables are independent. Its variance is

    \begin{align}
    \operatorname{Var}(\varepsilon) &= \operatorname{Var}(Y_x) - 2 \rho \operatorname{Cov}(Y_x, Y_z) + \rho^2 \operatorname{Var}(Y_z) \\
    &= s - 2 \rho^2 s + \rho^2 s \\
    &= \left(1 - \rho^2\right) s.
    \end{align}

    Now
    $$Y_x = \underbrace{\rho Y_z}_{\text{known once observed}} + \underbrace{\varepsilon}_{\text{unaffected by the observation}},$$
    so given $Y_z = y$, the label $Y_x$ is Gaussian with
    $$\mathbb{E}\left[Y_x \mid Y_z = y\right] = \rho y + \mathbb{E}[\varepsilon] = \rho y, \qquad \operatorname{Var}\left(Y_x \mid Y_z = y\right) = \operatorname{Var}(\varepsilon) = \left(1 - \rho^2\right) s.$$
    That is, it is $\boxed{N\left(\rho y, \left(1 - \rho^2\right) s\right)}$.

    With $\rho = 1$ the noise term vanishes, and the prediction is exactly $y$ with no uncertainty. With $\rho \to 0$ the noise term is all that is left: we predict $0$ with variance $s$, just as we did before seeing any data.
  right: |-
    \operatorname{Var}(Y_x) - 2 \rho \operatorname{Cov}(Y_x, Y_z)
  wrong: |-
    \operatorname{Var}(Y_x) - \rho \operatorname{Cov}(Y_x, Y_z)

- part: hw5 1a
  style: short, GP posterior in kernel notation
  answer: |
    This is GP regression with a single noiseless training point $(z, y)$. We are given $k(x,x) = k(z,z) = s$, and
    $$\rho = \frac{k(x,z)}{\sqrt{k(x,x) \, k(z,z)}} = \frac{k(x,z)}{s} \quad\Rightarrow\quad k(x,z) = k(z,x) = s\rho .$$
    Conditioning the joint Gaussian gives $Y_x \mid \{Y_z = y\} \sim \mathcal{N}\left(\mu_*, \sigma_*^2\right)$, where
    $$\begin{aligned}
    \mu_* &= k(x,z) \, k(z,z)^{-1} \, y = \left(s\rho\right) s^{-1} y = \boxed{\rho y} \\[4pt]
    \sigma_*^2 &= k(x,x) - k(x,z) \, k(z,z)^{-1} \, k(z,x) = s - \left(s\rho\right) s^{-1} \left(s\rho\right) = s - s\rho^2 = \boxed{s\left(1-\rho^2\right)}
    \end{aligned}$$
    So $\rho = 1 \Rightarrow \mu_* = y,\ \sigma_*^2 = 0$ (copy the observed label, with total confidence), whereas $\rho \to 0 \Rightarrow \mu_* \to 0,\ \sigma_*^2 \to s$ (the labels become independent, and the posterior is the prior).
  right: |-
    k(x,x) - k(x,z)
  wrong: |-
    k(x,x) + k(x,z)

- part: hw5 1c
  style: three direct computations with text remarks
  answer: |
    We compute the covariance and both variances under $k_s$ (assuming $k_s(x, x) > 0$, so that the correlation is defined).

    \begin{align*}
    \operatorname{Var}(Y_x) &= k_s(x, x) = k(x, x) + k(-x, x), \\[6pt]
    \operatorname{Cov}(Y_x, Y_{-x}) &= k_s(x, -x) \\
    &= k(x, -x) + k(-x, -x) && \text{definition of } k_s \\
    &= k(-x, x) + k(-x, -x) && \text{symmetry} \\
    &= k(-x, x) + k(x, x) && \text{assumption with } z = -x, \\[6pt]
    \operatorname{Var}(Y_{-x}) &= k_s(-x, -x) \\
    &= k(-x, -x) + k(x, -x) && \text{definition of } k_s \\
    &= k(x, x) + k(-x, x) && \text{same two facts}.
    \end{align*}

    All three are the same number, so
    $$\operatorname{Corr}(Y_x, Y_{-x}) = \frac{\operatorname{Cov}(Y_x, Y_{-x})}{\sqrt{\operatorname{Var}(Y_x) \operatorname{Var}(Y_{-x})}} = \frac{k(x, x) + k(-x, x)}{\sqrt{\left( k(x, x) + k(-x, x) \right)^2}} = \boxed{1}.$$

    By 1a, zero-mean labels with equal variance and correlation $1$ are equal with probability one. This remains true after conditioning on data, so $m(x) = m(-x)$: the predictive mean is an even function.
  right: |-
    &= k(-x, -x) + k(x, -x)
  wrong: |-
    &= k(-x, -x) + k(x, x)

- part: hw5 1c
  style: lemma first, then the representer form of the mean
  answer: |
    **Lemma.** $k_s$ does not see the sign of either argument.

    *Proof.* For any $a, b$,
    $$k_s(-a, b) = k(-a, b) + k\left(-(-a), b\right) = k(-a, b) + k(a, b) = k_s(a, b),$$
    and, applying the assumption to each term,
    $$k_s(a, -b) = \underbrace{k(a, -b)}_{= k(-a, b)} + \underbrace{k(-a, -b)}_{= k(a, b)} = k_s(a, b). \qquad \square$$

    **Correlation.** By the lemma, $k_s(-x, -x) = k_s(x, -x) = k_s(x, x)$, which is a variance and which I take to be positive. Hence
    $$
    \begin{aligned}
    \operatorname{Corr}\left(Y_x, Y_{-x}\right) &= \frac{k_s(x, -x)}{\sqrt{k_s(x, x)} \sqrt{k_s(-x, -x)}} \\
    &= \frac{k_s(x, x)}{\sqrt{k_s(x, x)} \sqrt{k_s(x, x)}} \\
    &= 1.
    \end{aligned}
    $$

    **Predictive mean.** With training inputs $x_1, \dots, x_n$, we have $m(x) = \sum_{i=1}^{n} \alpha_i k_s(x, x_i)$, where $\alpha = K^{-1} \mathbf{y}$ does not depend on the test point. So
    $$m(-x) = \sum_{i=1}^{n} \alpha_i k_s(-x, x_i) \overset{\text{lemma}}{=} \sum_{i=1}^{n} \alpha_i k_s(x, x_i) = m(x).$$
    The mean is symmetric about the origin whatever the data are: each observation also acts at its mirror image.
  right: |-
    \frac{k_s(x, -x)}{\sqrt{k_s(x, x)} \sqrt{k_s(-x, -x)}}
  wrong: |-
    \frac{k_s(x, -x)}{k_s(x, x) \, k_s(-x, -x)}

- part: hw5 1c
  style: shows the difference has zero second moment
  answer: |
    I will prove the stronger statement that $Y_x = Y_{-x}$ almost surely. The process has mean zero, so

    \begin{align}
    \mathbb{E}\left[ \left( Y_x - Y_{-x} \right)^2 \right]
    &= \operatorname{Var}(Y_x) + \operatorname{Var}(Y_{-x}) - 2 \operatorname{Cov}(Y_x, Y_{-x}) \\
    &= k_s(x, x) + k_s(-x, -x) - 2 k_s(x, -x) \\
    &= \left[ k(x, x) + k(-x, x) \right] + \left[ k(-x, -x) + k(x, -x) \right] - 2 \left[ k(x, -x) + k(-x, -x) \right] \\
    &= \underbrace{k(x, x) - k(-x, -x)}_{0 \text{ by the assumption at } z = -x} + \underbrace{k(-x, x) - k(x, -x)}_{0 \text{ by symmetry}} \\
    &= 0.
    \end{align}

    A nonnegative random variable with mean $0$ is $0$ almost surely, which proves the statement. Thus, as long as the variance is nonzero,
    $$\operatorname{Corr}(Y_x, Y_{-x}) = \operatorname{Corr}(Y_x, Y_x) = \frac{\operatorname{Var}(Y_x)}{\operatorname{Var}(Y_x)} = 1.$$
    For training data $\mathcal{D}$ it also follows that
    $$m(-x) = \mathbb{E}\left[ Y_{-x} \mid \mathcal{D} \right] = \mathbb{E}\left[ Y_x \mid \mathcal{D} \right] = m(x),$$
    so $\boxed{m \text{ is even}}$, even if the training data are not symmetric.
  right: |-
    - 2 \left[ k(x, -x) + k(-x, -x) \right]
  wrong: |-
    - 2 \left[ k(x, -x) - k(-x, -x) \right]

- part: hw5 1c
  style: abbreviations and a covariance matrix
  answer: |
    Put $a := k(x,x)$ and $b := k(x,-x)$. Symmetry gives $k(-x,x) = b$, and the assumed identity gives $k(-x,-x) = k\left(x, -(-x)\right) = a$. The covariance matrix of $\left(Y_x, Y_{-x}\right)$ is therefore
    $$
    \begin{aligned}
    \Sigma &= \begin{pmatrix} k_s(x,x) & k_s(x,-x) \\ k_s(-x,x) & k_s(-x,-x) \end{pmatrix} \\
    &= \begin{pmatrix} k(x,x) + k(-x,x) & k(x,-x) + k(-x,-x) \\ k(-x,x) + k(x,x) & k(-x,-x) + k(x,-x) \end{pmatrix} \\
    &= \begin{pmatrix} a+b & b+a \\ b+a & a+b \end{pmatrix} = (a+b) \begin{pmatrix} 1 & 1 \\ 1 & 1 \end{pmatrix}.
    \end{aligned}
    $$
    Here $a + b$ is a variance (positive, or else there is no correlation to speak of), so
    $$\operatorname{Corr}\left(Y_x, Y_{-x}\right) = \frac{\Sigma_{12}}{\sqrt{\Sigma_{11} \Sigma_{22}}} = \frac{a+b}{\sqrt{(a+b)^2}} = 1. \qquad \blacksquare$$
    This is the case $\rho = 1$, $s = a+b$ of part 1a: whatever value $Y_x$ takes, $Y_{-x}$ takes the same one. They have the same posterior $\Rightarrow m(x) = m(-x)$, and the graph of the predictive mean is its own reflection in the vertical axis.
  right: |-
    \frac{a+b}{\sqrt{(a+b)^2}}
  wrong: |-
    \frac{a+b}{\sqrt{a^2+b^2}}

- part: hw5 2a
  style: first and second derivative
  answer: |
    The first sum involves only $T_L$ and the second only $T_R$, so we may minimise each separately. For one (nonempty) side let $\ell(T) = \sum_i w_i \left( y_i - T \right)^2$. Then

    \begin{align*}
    \frac{\mathrm{d} \ell}{\mathrm{d} T} &= \sum_i w_i \frac{\mathrm{d}}{\mathrm{d} T} \left( y_i - T \right)^2 \\
    &= -2 \sum_i w_i \left( y_i - T \right) && \text{(chain rule)} \\
    &= 2 T \sum_i w_i - 2 \sum_i w_i y_i .
    \end{align*}

    Setting this to zero,
    $$\frac{\mathrm{d} \ell}{\mathrm{d} T} = 0 \;\Rightarrow\; T \sum_i w_i = \sum_i w_i y_i \;\Rightarrow\; T = \frac{\sum_i w_i y_i}{\sum_i w_i}.$$
    The weights are positive, so
    $$\frac{\mathrm{d}^2 \ell}{\mathrm{d} T^2} = 2 \sum_i w_i > 0$$
    everywhere. Hence $\ell$ is strictly convex and its stationary point is the unique global minimum. Applying this to both sides,
    $$\boxed{T_L = \frac{\sum_{i \in L} w_i y_i}{\sum_{i \in L} w_i}, \qquad T_R = \frac{\sum_{i \in R} w_i y_i}{\sum_{i \in R} w_i}}$$
  right: |-
    &= -2 \sum_i w_i \left( y_i - T \right)
  wrong: |-
    &= 2 \sum_i w_i \left( y_i - T \right)

- part: hw5 2a
  style: add and subtract the weighted mean, no calculus
  answer: |
    **Claim.** The best values are the weighted means, $T_L = \bar{y}_L$ and $T_R = \bar{y}_R$, where for $S \in \{L, R\}$
    $$\bar{y}_S := \frac{\sum_{i \in S} w_i y_i}{\sum_{i \in S} w_i}.$$

    **Proof.** First note that the weighted residuals cancel:
    $$\sum_{i \in S} w_i \left( y_i - \bar{y}_S \right) = \sum_{i \in S} w_i y_i - \bar{y}_S \sum_{i \in S} w_i = 0. \tag{1}$$
    Then for any $T \in \mathbb{R}$,
    $$
    \begin{aligned}
    \sum_{i \in S} w_i \left( y_i - T \right)^2
    &= \sum_{i \in S} w_i \left[ \left( y_i - \bar{y}_S \right) + \left( \bar{y}_S - T \right) \right]^2 \\
    &= \sum_{i \in S} w_i \left( y_i - \bar{y}_S \right)^2 + 2 \left( \bar{y}_S - T \right) \underbrace{\sum_{i \in S} w_i \left( y_i - \bar{y}_S \right)}_{= 0 \text{ by (1)}} + \left( \bar{y}_S - T \right)^2 \sum_{i \in S} w_i \\
    &= \sum_{i \in S} w_i \left( y_i - \bar{y}_S \right)^2 + \underbrace{\left( \bar{y}_S - T \right)^2 \sum_{i \in S} w_i}_{\geq 0} \\
    &\geq \sum_{i \in S} w_i \left( y_i - \bar{y}_S \right)^2 .
    \end{aligned}
    $$
    Since all $w_i > 0$, equality holds if and only if $T = \bar{y}_S$. Adding the inequality for $S = L$, $T = T_L$ to the one for $S = R$, $T = T_R$ shows that every other pair has a strictly larger loss. $\blacksquare$
  right: |-
    + \left( \bar{y}_S - T \right) \right]^2
  wrong: |-
    + \left( T - \bar{y}_S \right) \right]^2

- part: hw5 2a
  style: completing the square with own constants
  answer: |
    The sides share no parameter, so consider one of them. Its loss is a quadratic in $T$:

    \begin{align}
    J(T) &= \sum w_i \left( y_i^2 - 2 y_i T + T^2 \right) \\
    &= T^2 \underbrace{\sum w_i}_{=: A} - 2 T \underbrace{\sum w_i y_i}_{=: B} + \underbrace{\sum w_i y_i^2}_{=: C} \\
    &= A \left( T^2 - \frac{2B}{A} T \right) + C \\
    &= A \left( T^2 - \frac{2B}{A} T + \frac{B^2}{A^2} \right) - \frac{B^2}{A} + C \\
    &= A \left( T - \frac{B}{A} \right)^2 + C - \frac{B^2}{A}.
    \end{align}

    Dividing by $A$ is allowed because the weights are positive $\Rightarrow A > 0$. For the same reason the first term of the last line is nonnegative, and it vanishes only at $T = B / A$. The other terms are free of $T$. So $T = B / A$ is the unique minimiser, that is,
    $$T_L^\star = \boxed{\frac{\sum_{i \in L} w_i y_i}{\sum_{i \in L} w_i}} \qquad \text{and} \qquad T_R^\star = \boxed{\frac{\sum_{i \in R} w_i y_i}{\sum_{i \in R} w_i}}.$$
  right: |-
    \right) - \frac{B^2}{A} + C
  wrong: |-
    \right) - \frac{B^2}{A^2} + C

- part: hw5 2a
  style: both variables at once, gradient and Hessian
  answer: |
    Call the total loss $\mathcal{L}(T_L, T_R)$, and let $W_L = \sum_{i \in L} w_i$ and $W_R = \sum_{i \in R} w_i$. Both are positive when the cut leaves points on both sides. The partial derivatives are
    $$
    \begin{aligned}
    \frac{\partial \mathcal{L}}{\partial T_L} &= \sum_{i \in L} 2 w_i \left( T_L - y_i \right) = 2 \left( W_L T_L - \sum_{i \in L} w_i y_i \right), \\
    \frac{\partial \mathcal{L}}{\partial T_R} &= \sum_{i \in R} 2 w_i \left( T_R - y_i \right) = 2 \left( W_R T_R - \sum_{i \in R} w_i y_i \right).
    \end{aligned}
    $$
    Thus
    $$\nabla \mathcal{L} = \mathbf{0} \iff T_L = \frac{1}{W_L} \sum_{i \in L} w_i y_i \quad \text{and} \quad T_R = \frac{1}{W_R} \sum_{i \in R} w_i y_i .$$
    To see that this is a minimum, look at the Hessian, which is constant:
    $$H = \nabla^2 \mathcal{L} = \begin{bmatrix} 2 W_L & 0 \\ 0 & 2 W_R \end{bmatrix} \quad \Rightarrow \quad v^\top H v = 2 W_L v_1^2 + 2 W_R v_2^2 > 0 \quad \text{for all } v \neq \mathbf{0}.$$
    It is positive definite everywhere, so $\mathcal{L}$ is strictly convex, and the critical point above is its only global minimiser. Each leaf should predict the weighted average of its own labels.
  right: |-
    W_R T_R - \sum_{i \in R} w_i y_i
  wrong: |-
    W_R T_R - \sum_{i \in L} w_i y_i

- part: hw5 2c
  style: expand, then substitute, one align
  answer: |
    From 2a, the best prediction for a side is $T = \frac{\sum w_i y_i}{\sum w_i} = \frac{P}{W}$, where $W > 0$ since the side is not empty. Then

    \begin{align*}
    \text{loss} &= \sum w_i \left( y_i - T \right)^2 \\
    &= \sum w_i \left( y_i^2 - 2 T y_i + T^2 \right) \\
    &= \underbrace{\sum w_i y_i^2}_{Q} - 2 T \underbrace{\sum w_i y_i}_{P} + T^2 \underbrace{\sum w_i}_{W} \\
    &= Q - 2 \left( \frac{P}{W} \right) P + \left( \frac{P}{W} \right)^2 W && \text{substituting } T \\
    &= Q - \frac{2 P^2}{W} + \frac{P^2}{W} \\
    &= \boxed{Q - \frac{P^2}{W}}.
    \end{align*}

    The loss of the whole cut is $\left( Q_L - \frac{P_L^2}{W_L} \right) + \left( Q_R - \frac{P_R^2}{W_R} \right)$.
  right: |-
    + \left( \frac{P}{W} \right)^2 W
  wrong: |-
    + \left( \frac{P}{W} \right) W

- part: hw5 2c
  style: loss as a weighted variance
  answer: |
    Normalise the weights of the side to probabilities $q_i = w_i / W$, and let $Y$ be a random variable that takes the value $y_i$ with probability $q_i$. Its first two moments are
    $$\mathbb{E}[Y] = \sum_i \frac{w_i}{W} y_i = \frac{P}{W}, \qquad \mathbb{E}\left[Y^2\right] = \sum_i \frac{w_i}{W} y_i^2 = \frac{Q}{W}.$$
    The optimal $T$ of 2a is exactly $\mathbb{E}[Y]$, so the loss is a scaled variance:
    $$
    \begin{aligned}
    \sum_i w_i \left(y_i - T\right)^2 &= W \sum_i q_i \left(y_i - \mathbb{E}[Y]\right)^2 \\
    &= W \operatorname{Var}(Y) \\
    &= W \left( \mathbb{E}\left[Y^2\right] - \left(\mathbb{E}[Y]\right)^2 \right) \\
    &= W \left( \frac{Q}{W} - \frac{P^2}{W^2} \right) \\
    &= Q - \frac{P^2}{W}.
    \end{aligned}
    $$
    As a check, a side with one point has loss $w_1 y_1^2 - \frac{\left(w_1 y_1\right)^2}{w_1} = 0$, as it should.
  right: |-
    \frac{Q}{W} - \frac{P^2}{W^2}
  wrong: |-
    \frac{Q}{W} - \frac{P^2}{W}

- part: hw5 2c
  style: uses the optimality condition to drop a term
  answer: |
    Take the left side (the right is identical). At the optimum of 2a,
    $$\sum_{i \in L} w_i \left( y_i - T_L \right) = 0 \quad \Rightarrow \quad P_L - T_L W_L = 0 \quad \Rightarrow \quad T_L = \frac{P_L}{W_L}.$$
    Instead of expanding the whole square, split off one factor:

    \begin{align}
    \mathcal{L}_L &= \sum_{i \in L} w_i \left( y_i - T_L \right) \left( y_i - T_L \right) \\
    &= \sum_{i \in L} w_i y_i \left( y_i - T_L \right) - T_L \underbrace{\sum_{i \in L} w_i \left( y_i - T_L \right)}_{=\,0} \\
    &= \sum_{i \in L} w_i y_i^2 - T_L \sum_{i \in L} w_i y_i \\
    &= Q_L - T_L P_L \\
    &= Q_L - \frac{P_L^2}{W_L}.
    \end{align}

    In the same way $\mathcal{L}_R = Q_R - P_R^2 / W_R$. Neither denominator is zero, as no side is empty and all weights are positive.
  right: |-
    - T_L \sum_{i \in L} w_i y_i \\
  wrong: |-
    - T_L \sum_{i \in L} y_i \\

- part: hw5 2c
  style: substitutes first and clears denominators
  answer: |
    Plug $T^* = P/W$ in straight away and pull out the denominator. The quantities $W$ and $P$ do not depend on the index $i$, so they come out of the sums:
    $$\begin{aligned}
    \operatorname{Loss}\left(T^*\right) &= \sum_{i} w_i \left( y_i - \frac{P}{W} \right)^{2}
    = \frac{1}{W^2} \sum_{i} w_i \left( W y_i - P \right)^{2} \\
    &= \frac{1}{W^2} \left( W^2 \sum_{i} w_i y_i^2 - 2 W P \sum_{i} w_i y_i + P^2 \sum_{i} w_i \right) \\
    &= \frac{W^2 Q - 2 W P^2 + P^2 W}{W^2} \qquad \text{(definitions of } Q, P, W \text{)} \\
    &= \frac{W Q - P^2}{W}
    \end{aligned}$$
    $$\Rightarrow \boxed{\operatorname{Loss}\left(T^*\right) = Q - \frac{P^2}{W}}$$
    So three running sums per side are enough to score a cut in $O(1)$ time.
  right: |-
    W^2 Q - 2 W P^2 + P^2 W
  wrong: |-
    W^2 Q - W P^2 + P^2 W

- part: hw1 1d
  style: numbered scheme, chain over examples, argmin
  answer: |
    **Scheme.**

    1. Compute $W = \sum_{(x, y)} c(y) D(x, y)$ and $D'(x, y) = \frac{c(y) D(x, y)}{W}$, where $c(1) = 1$ and $c(0) = 0.1$.
    2. Draw a large i.i.d. sample from $D'$, as in 1c.
    3. Return the result of `learn` on that sample.

    **Proof.** $D'$ is nonnegative and sums to one by the choice of $W$. For every classifier $h$,

    \begin{align*}
    \operatorname{err}_{D'}(h) &= \mathbb{E}_{(x, y) \sim D'}\left[ \mathbf{1}\left( h(x) \neq y \right) \right] \\
    &= \sum_{(x, y)} D'(x, y) \, \mathbf{1}\left( h(x) \neq y \right) \\
    &= \sum_{(x, y)} \frac{c(y) D(x, y)}{W} \, \mathbf{1}\left( h(x) \neq y \right) \\
    &= \frac{1}{W} \, \mathbb{E}_{(x, y) \sim D}\left[ c(y) \, \mathbf{1}\left( h(x) \neq y \right) \right] \\
    &= \frac{\rho(h)}{W}.
    \end{align*}

    Since $W > 0$ does not depend on $h$,
    $$\boxed{\operatorname*{arg\,min}_h \operatorname{err}_{D'}(h) = \operatorname*{arg\,min}_h \rho(h)}.$$
    The black box minimises the error on the sample. As the sample grows, the frequency of each of the finitely many rows converges to its probability under $D'$, so the sample error converges to $\operatorname{err}_{D'}(h)$ for all $h$ at once. With a large enough sample, the returned classifier thus minimises $\operatorname{err}_{D'}$, and hence $\rho$, with high probability.
  right: |-
    \frac{1}{W} \, \mathbb{E}_{(x, y) \sim D}
  wrong: |-
    \frac{1}{W} \, \mathbb{E}_{(x, y) \sim D'}

- part: hw1 1d
  style: by rows, split by label, contradiction
  answer: |
    Reweight the rows by their costs and renormalise:
    $$p'_i = \frac{c(y_i) \, p_i}{W}, \qquad W = \sum_{j : y_j = 1} p_j + 0.1 \sum_{j : y_j = 0} p_j > 0.$$
    Sample many rows with the probabilities $p'_i$, pass them to `learn`, and output its classifier $h^*$. I take the sample to be large enough to represent $D'$, so that $h^*$ has the least plain error under $D'$.

    For any $h$,
    $$
    \begin{aligned}
    \rho(h) &= \underbrace{\sum_{i : y_i = 1} p_i \, 1\left(h(x_i) = 0\right)}_{\text{false negatives}} + \underbrace{\sum_{i : y_i = 0} 0.1 \, p_i \, 1\left(h(x_i) = 1\right)}_{\text{false positives}} \\
    &= \sum_{i : y_i = 1} W p'_i \, 1\left(h(x_i) \ne y_i\right) + \sum_{i : y_i = 0} W p'_i \, 1\left(h(x_i) \ne y_i\right) \\
    &= W \sum_{i} p'_i \, 1\left(h(x_i) \ne y_i\right) \\
    &= W \cdot \mathrm{err}_{D'}(h).
    \end{aligned}
    $$

    Suppose for a contradiction that some $\tilde{h}$ had a smaller loss than $h^*$. Then
    $$\rho(\tilde{h}) < \rho(h^*) \;\Rightarrow\; W \cdot \mathrm{err}_{D'}(\tilde{h}) < W \cdot \mathrm{err}_{D'}(h^*) \;\Rightarrow\; \mathrm{err}_{D'}(\tilde{h}) < \mathrm{err}_{D'}(h^*),$$
    which contradicts the guarantee of the black box. So $h^*$ minimises $\rho$. $\square$
  right: |-
    0.1 \, p_i \, 1\left(h(x_i) = 1\right)
  wrong: |-
    0.1 \, p_i \, 1\left(h(x_i) = 0\right)

- part: hw1 1d
  style: rejection sampling and Bayes' rule
  answer: |
    *Scheme (rejection sampling).* Draw $(x, y) \sim D$ and keep it with probability $c(y)$, so we keep every positive and a tenth of the negatives. Repeat until there are plenty of kept examples, then call `learn` on them to get $\hat{h}$.

    *The kept examples follow $D'$.* We have
    $$\Pr\left( \text{keep} \right) = \sum_{x, y} D(x, y) \, c(y) = \mathbb{E}_D\left[ c(y) \right] =: W,$$
    and so by Bayes' rule
    $$\Pr\left( x, y \mid \text{keep} \right) = \frac{\Pr\left( \text{keep} \mid x, y \right) D(x, y)}{\Pr\left( \text{keep} \right)} = \frac{c(y) \, D(x, y)}{W} = D'(x, y).$$

    *Optimality.* In the large-sample limit the plain error on the sample is $\operatorname{err}_{D'}$, so the black box guarantees $\operatorname{err}_{D'}(\hat{h}) \leq \operatorname{err}_{D'}(h)$ for every $h$. Therefore

    \begin{align}
    \rho(\hat{h}) &= \sum_{x, y} \underbrace{D(x, y) \, c(y)}_{W D'(x, y)} \, \mathbb{1}\left( \hat{h}(x) \neq y \right) \\
    &= W \operatorname{err}_{D'}(\hat{h}) \\
    &\leq W \operatorname{err}_{D'}(h) && \text{black box, and } W > 0 \\
    &= \sum_{x, y} D(x, y) \, c(y) \, \mathbb{1}\left( h(x) \neq y \right) \\
    &= \rho(h).
    \end{align}

    As $h$ was arbitrary, $\hat{h}$ has the least $\rho$.
  right: |-
    &= W \operatorname{err}_{D'}(\hat{h})
  wrong: |-
    &= \frac{1}{W} \operatorname{err}_{D'}(\hat{h})

- part: hw1 1d
  style: mistake sets and a finite-sample bound
  answer: |
    Let $W = \sum_{i=1}^{n} p_i c(y_i)$ and $p'_i = p_i c(y_i) / W$. I draw $m$ rows independently from $p'$, call this sample $S$, and return $\hat{h}$, the output of `learn` on $S$.

    Let $M(h) = \left\{ i : h(x_i) \neq y_i \right\}$ be the rows that $h$ gets wrong. Then
    $$\rho(h) = \sum_{i \in M(h)} p_i c(y_i) = W \sum_{i \in M(h)} \frac{p_i c(y_i)}{W} = W \sum_{i \in M(h)} p'_i = W \operatorname{err}_{D'}(h),$$
    so $\rho$ and $\operatorname{err}_{D'}$ rank classifiers in the same order.

    It remains to deal with the black box seeing only $S$. Let $\hat{p}_i$ be the fraction of $S$ that is row $i$, and $\delta = \sum_{i=1}^{n} \left| \hat{p}_i - p'_i \right|$. For every $h$,
    $$\left| \operatorname{err}_{S}(h) - \operatorname{err}_{D'}(h) \right| = \left| \sum_{i \in M(h)} \left( \hat{p}_i - p'_i \right) \right| \leq \delta.$$
    If $h^\star$ is a minimiser of $\rho$, then
    $$
    \begin{aligned}
    \rho(\hat{h}) &= W \operatorname{err}_{D'}(\hat{h}) \\
    &\leq W \left( \operatorname{err}_{S}(\hat{h}) + \delta \right) \\
    &\leq W \left( \operatorname{err}_{S}(h^\star) + \delta \right) && \text{since } \hat{h} \text{ is best on } S \\
    &\leq W \left( \operatorname{err}_{D'}(h^\star) + 2 \delta \right) \\
    &= \rho(h^\star) + 2 W \delta .
    \end{aligned}
    $$
    By the law of large numbers, $\delta \to 0$ almost surely as $m \to \infty$. There are at most $2^n$ mistake sets, so $\rho$ takes finitely many values. Once $2 W \delta$ is below the gap between the smallest two, $\boxed{\rho(\hat{h}) = \min_h \rho(h)}$.
  right: |-
    \left( \hat{p}_i - p'_i \right)
  wrong: |-
    \left( \hat{p}_i - p_i \right)

- part: hw1 3
  style: add and subtract the conditional mean
  answer: |
    The best guess is the conditional mean, $\mu(x) := \mathbb{E}\left[ Y \mid x \right]$. Fix $x$, and let $g$ be any guess. Given $x$, both $\mu(x)$ and $g$ are constants, so

    \begin{align*}
    \mathbb{E}\left[ \left( Y - g \right)^2 \mid x \right]
    &= \mathbb{E}\left[ \left( Y - \mu(x) + \mu(x) - g \right)^2 \mid x \right] \\
    &= \mathbb{E}\left[ \left( Y - \mu(x) \right)^2 \mid x \right] + 2 \left( \mu(x) - g \right) \underbrace{\mathbb{E}\left[ Y - \mu(x) \mid x \right]}_{= \mu(x) - \mu(x) = 0} + \left( \mu(x) - g \right)^2 \\
    &= \operatorname{Var}\left( Y \mid x \right) + \left( \mu(x) - g \right)^2 \\
    &\geq \operatorname{Var}\left( Y \mid x \right).
    \end{align*}

    The lower bound does not depend on $g$, and it is attained exactly when $g = \mu(x)$. Hence
    $$\boxed{g^*(x) = \mathbb{E}\left[ Y \mid x \right]}$$
    and every other guess has a strictly greater loss.
  right: |-
    \operatorname{Var}\left( Y \mid x \right) + \left( \mu(x) - g \right)^2
  wrong: |-
    \operatorname{Var}\left( Y \mid x \right) - \left( \mu(x) - g \right)^2

- part: hw1 3
  style: explicit sums and calculus
  answer: |
    Factor the joint probabilities as $p(x, y) = p(x) \, p(y \mid x)$:
    $$\mathbb{E}\left[ \left( Y - g(X) \right)^2 \right] = \sum_x \sum_y p(x, y) \left( y - g(x) \right)^2 = \sum_x p(x) \underbrace{\sum_y p(y \mid x) \left( y - g(x) \right)^2}_{=: L_x(g(x))}.$$
    We can choose $g(x)$ separately for each $x$, and $p(x) \geq 0$, so it is enough to minimise each $L_x$ over a real number $g$.

    $$
    \begin{aligned}
    \frac{d}{dg} L_x(g) &= \sum_y p(y \mid x) \cdot 2 \left( y - g \right) \cdot (-1) \\
    &= 2 g \underbrace{\sum_y p(y \mid x)}_{= 1} - 2 \sum_y y \, p(y \mid x) \\
    &= 2 g - 2 \, \mathbb{E}\left[ Y \mid x \right].
    \end{aligned}
    $$

    Therefore
    $$\frac{d}{dg} L_x(g) = 0 \quad \Rightarrow \quad \boxed{g = \mathbb{E}\left[ Y \mid x \right] = \sum_y y \, p(y \mid x)}.$$
    Finally $\frac{d^2}{dg^2} L_x(g) = 2 > 0$ for all $g$, so $L_x$ is strictly convex and this point is its global minimum. No other guess can have less loss.
  right: |-
    - 2 \sum_y y \, p(y \mid x)
  wrong: |-
    - 2 \sum_y y \, p(x, y)

- part: hw1 3
  style: compares two losses directly
  answer: |
    Let $m = \operatorname{E}[Y \mid x]$, and write $R(g) = \operatorname{E}\left[(Y - g)^2 \mid x\right]$ for the loss of a guess $g$ at $x$. I claim that $m$ is best. Compare it with any rival $g$:

    \begin{align}
    R(g) - R(m) &= \operatorname{E}\left[ (Y - g)^2 - (Y - m)^2 \mid x \right] && \text{linearity} \\
    &= \operatorname{E}\left[ (m - g) \left( 2Y - g - m \right) \mid x \right] && \text{difference of squares} \\
    &= (m - g) \left( 2 \operatorname{E}[Y \mid x] - g - m \right) && g, m \text{ are not random} \\
    &= (m - g) \left( 2m - g - m \right) \\
    &= (m - g)^2 \geq 0.
    \end{align}

    So $g \neq m \Rightarrow R(g) > R(m)$. The conditional mean $\operatorname{E}[Y \mid x]$ is the unique best guess given $x$. Since this holds at every $x$, averaging over $X$ shows that it also has the least overall loss.
  right: |-
    \left( 2Y - g - m \right)
  wrong: |-
    \left( 2Y - g + m \right)

- part: hw1 3
  style: conditional moments, complete the square, tower rule
  answer: |
    Denote the conditional moments by $m_1(x) = \mathbb{E}\left[ Y \,\middle|\, X = x \right]$ and $m_2(x) = \mathbb{E}\left[ Y^2 \,\middle|\, X = x \right]$ (assumed finite). The conditional loss is a parabola in $g(x)$, and we can complete the square:
    $$
    \begin{aligned}
    \mathbb{E}\left[ \left( Y - g(x) \right)^2 \,\middle|\, X = x \right]
    &= \mathbb{E}\left[ Y^2 - 2 Y g(x) + g(x)^2 \,\middle|\, X = x \right] \\
    &= m_2(x) - 2 g(x) m_1(x) + g(x)^2 \\
    &= m_2(x) - m_1(x)^2 + \left( m_1(x)^2 - 2 g(x) m_1(x) + g(x)^2 \right) \\
    &= \underbrace{m_2(x) - m_1(x)^2}_{\text{does not involve } g} + \underbrace{\left( g(x) - m_1(x) \right)^2}_{\geq 0}.
    \end{aligned}
    $$
    The last term is zero if and only if $g(x) = m_1(x)$, so the best guess is
    $$\boxed{g(x) = \mathbb{E}\left[ Y \,\middle|\, X = x \right]}.$$
    By the tower rule it is also best on average over $X$. For any function $g$,
    $$\mathbb{E}\left[ \left( Y - g(X) \right)^2 \right] = \mathbb{E}\left[ m_2(X) - m_1(X)^2 \right] + \mathbb{E}\left[ \left( g(X) - m_1(X) \right)^2 \right] \geq \mathbb{E}\left[ m_2(X) - m_1(X)^2 \right] = \mathbb{E}\left[ \left( Y - m_1(X) \right)^2 \right].$$
  right: |-
    &= m_2(x) - 2 g(x) m_1(x)
  wrong: |-
    &= m_1(x)^2 - 2 g(x) m_1(x)
